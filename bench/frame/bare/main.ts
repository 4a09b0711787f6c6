// The least that any page on these libraries does in a room: it decodes patches, sends its cursor, and draws.
import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import type { GameState } from "@oneball/shared/protocol/state";
import { Client } from "colyseus.js";
import { BufferGeometry, Camera, Mesh, ShaderMaterial, Vector2, WebGLRenderer } from "three";

const code = new URLSearchParams(location.search).get("room") ?? "";
const room = await new Client(location.origin).joinById<GameState>(code, { name: "Watched" });

let cursor = { x: 0, y: 0 };
addEventListener("pointermove", ({ clientX, clientY }) => {
  cursor = { x: clientX / 10, y: clientY / 10 };
});
setInterval(() => room.sendBytes(PACKED_CURSOR, packCursor(cursor, room.state.tick)), 50);

const corners = [new Vector2(0, 0), new Vector2(0.1, 0), new Vector2(0, 0.1)];
const triangle = new Mesh(new BufferGeometry().setFromPoints(corners), new ShaderMaterial());
const [renderer, camera] = [new WebGLRenderer(), new Camera()];
renderer.setAnimationLoop(() => renderer.render(triangle, camera));
document.body.append(renderer.domElement);

import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Request, Router } from "express";
import serveCompressed from "express-static-gzip";
import { isLoopback } from "./lan.ts";

/** True for a browser on this very machine. A proxy connects from loopback too, on behalf of anyone. */
function isOwnBrowser(request: Request): boolean {
  const forwarded = ["forwarded", "x-forwarded-for", "x-real-ip"].some((name) => name in request.headers);
  const askedForLoopback = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(request.headers.host ?? "");
  return isLoopback(request.socket.remoteAddress ?? "") && askedForLoopback && !forwarded;
}

/** The page's files, and `/info`: which build this is, and the address that invitations should carry. */
export function pageRoutes(folder: string, publicUrl: string | undefined, lan: () => string | null): Router {
  const idFile = join(folder, "build.txt");
  const build = existsSync(idFile) ? readFileSync(idFile, "utf8") : "dev";
  const router = Router();

  router.get("/info", (request, response) => {
    response.set("Cache-Control", "no-store");
    response.json({ lan: publicUrl ?? (isOwnBrowser(request) ? lan() : null), build });
  });

  if (!existsSync(folder)) return router;
  return router.use(
    serveCompressed(folder, {
      enableBrotli: true,
      orderPreference: ["br"],
      serveStatic: {
        redirect: false,
        setHeaders(response, path): void {
          // An asset's name changes with its content. The page that names them is checked every time.
          const isAsset = path.startsWith(join(folder, "assets") + sep);
          response.setHeader("Cache-Control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
        },
      },
    }),
  );
}

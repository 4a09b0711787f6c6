import { extname } from "node:path";
import { type Request, type RequestHandler, type Response, Router } from "express";
import { Refused } from "../refused.ts";
import { isForwarded } from "./forwarded.ts";
import { isLoopback } from "./lan.ts";
import { type FindSharedFile, isAsset, type Page, type PageFile, sharedName } from "./page-files.ts";
import { requestedUrl, withPreview } from "./preview.ts";

const INDEX = "index.html";
/** The smallest first. */
const ENCODINGS = ["br", "gzip", "identity"] as const;

/** These bind only a document or a worker, and on each small chunk they would be a good part of the bytes. */
const FOR_DOCUMENTS = [
  "Content-Security-Policy",
  "X-DNS-Prefetch-Control",
  "X-Download-Options",
  "X-Frame-Options",
  "X-Permitted-Cross-Domain-Policies",
  "X-XSS-Protection",
];

/** True for a browser on this very machine. A proxy connects from loopback too, on behalf of anyone. */
function isOwnBrowser(request: Request): boolean {
  const askedForLoopback = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(request.headers.host ?? "");
  return isLoopback(request.socket.remoteAddress ?? "") && askedForLoopback && !isForwarded(request);
}

function sendFile(request: Request, response: Response, path: string, file: PageFile): void {
  const encoding = ENCODINGS.find((name) => file[name] && request.acceptsEncodings(name)) ?? "identity";
  if (encoding !== "identity") response.set("Content-Encoding", encoding);
  // This tag spares Express hashing an asset for each request. The page that names them is checked every time.
  if (isAsset(path))
    response.set({ "Cache-Control": "public, max-age=31536000, immutable", ETag: `W/"${path}"` });
  else response.set("Cache-Control", "no-cache");
  if (/\.(js|css|woff2)$/.test(path) && !path.includes("worker"))
    for (const name of FOR_DOCUMENTS) response.removeHeader(name);
  response.vary("Accept-Encoding").type(extname(path)).send(file[encoding]);
}

/** Where other people find the page. */
export interface Addresses {
  /** The tunnel's, or the one that the host gave. */
  public(): string | undefined;
  lan(): string | null;
  /** Whether there is a tunnel, which may open or drop at any time. */
  mayChange: boolean;
}

/** `/info`: which build this process is, and the address that invitations should carry. */
export function infoRoute(build: string, addresses: Addresses): Router {
  return Router().get("/info", (request, response) => {
    response.set("Cache-Control", "no-store");
    const lan = addresses.public() ?? (isOwnBrowser(request) ? addresses.lan() : null);
    response.json({ lan, build, mayChange: addresses.mayChange || undefined });
  });
}

/** Each build fills in a course's defaults in its own way, so a page must get it from a process of its build. */
export function refuseOtherBuilds(build: string): RequestHandler {
  return ({ query }, _, next) => {
    if (!query.build || query.build === "dev" || query.build === build) return next();
    next(new Refused("unavailable", "This process runs another build. Try again shortly."));
  };
}

/** The page's files. In a cluster those of other builds too, whose page is at `?build=ID`. */
export function pageRoutes(
  { build, files }: Page,
  addresses: Addresses,
  findShared?: FindSharedFile,
): Router {
  return Router().get(/^\//, async (request, response, next) => {
    const path = request.path.slice(1) || INDEX;
    const wanted = request.query.build ?? build;
    let file = files.get(path);
    if (!file && isAsset(path)) file = await findShared?.(path);
    else if (path === INDEX && wanted !== build) {
      const other = await findShared?.(sharedName(`${wanted}`, path));
      // The status has a proxy try the next process. If none has that build, this one's page still works.
      if (other) file = other;
      else response.status(404);
    }
    const pageUrl = path === INDEX && (addresses.public() ?? requestedUrl(request));
    if (file && pageUrl) file = withPreview(file, pageUrl);
    if (file) sendFile(request, response, path, file);
    else next();
  });
}

// @ts-check
// An example's board and story without the engine: they are taken from its page in the book.
import { root } from "../js/page.js";
import { addresses } from "./story.js";

/** For an example that the book tells without a board. @type {(id: string, fight: number) => Promise<string>} */
async function ending(id, fight) {
  const { body } = await fetch(new URL("boards.deflate", import.meta.url));
  return (await new Response(body?.pipeThrough(new DecompressionStream("deflate"))).json())[id][fight];
}

/** @type {(id: string, fight: number, step: number) => Promise<{board: string, story: (Node | string)[]}>} */
export async function glimpse(id, fight, step) {
  const address = new URL(addresses.get(id) ?? "", root);
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const tryIt = page.querySelector(`a.try[href*="example=${CSS.escape(id)}&fight=${fight}&"]`);
  const scene = tryIt?.closest(".scene") ?? tryIt?.closest("li");
  if (!scene) throw new Error(`The book does not tell ${id}.`);
  const beats = scene.matches("li") ? [scene] : [...scene.querySelectorAll(".steps > li")];
  const told = beats.filter((beat) => !(Number(beat.getAttribute("data-played")) > step));
  const boards = scene.querySelectorAll("svg.board");
  for (const one of scene.querySelectorAll("a")) one.href = new URL(one.getAttribute("href") ?? "", address).href;
  return {
    board: (boards[told.length - 1] ?? boards[0])?.outerHTML ?? (await ending(id, fight)),
    story: told.flatMap((beat) => [...beat.querySelectorAll(".said")]).flatMap((said) => [said, " "]),
  };
}

// Runs the `rules` package in Pyodide, off the page's thread.
const START = `
from pathlib import Path
from rules.narration.narrator import Narrator, load_catalog
from rules.table.session import Table

catalog = load_catalog(part.read_bytes() for part in Path().glob("phrases/*.mo"))
Table(Narrator(language=language, catalog=catalog)).handle
`;

async function start({ folder, language }) {
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const [pyodide, archive] = await Promise.all([loadPyodide({ indexURL: folder }), fetch("rules.zip")]);
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  return pyodide.runPython(START, { globals: pyodide.toPy({ language }) });
}

let handle;

onmessage = async ({ data }) => {
  try {
    handle ??= start(data);
    postMessage((await handle)(JSON.stringify(data.folder ? { request: "games" } : data)));
  } catch (error) {
    postMessage(JSON.stringify({ problem: { text: String(error.message).trim().split("\n").at(-1), language: "en" } }));
  }
};

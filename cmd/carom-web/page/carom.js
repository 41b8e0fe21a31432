// Loads the game behind a progress bar. The game takes the cover off at its first frame.
"use strict";

const cover = document.getElementById("cover");
const bar = cover.querySelector("progress");
const back = cover.querySelector("button");
let stopped = false;

// The game calls these four functions too.

// tell covers the game with a message, in place of any before.
function tell(message) {
  if (stopped) return;
  cover.querySelector("p").textContent = message;
  bar.hidden = true;
  cover.hidden = back.hidden = false;
  document.exitPointerLock?.();
}

// stopWith is tell with no way back. The first such message stays, since it names the cause.
function stopWith(message) {
  tell(message);
  stopped = back.hidden = true;
}

function uncover() {
  cover.hidden = !stopped;
}
back.addEventListener("click", uncover);

function saveAs(name, bytes) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // the browser may ask where to save it first
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // Naming the type here lets it compile as it arrives, whatever the server calls it.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function play() {
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) {
    return stopWith("Carom needs WebGL2, which this browser lacks. Update it, or turn on hardware acceleration in its settings.");
  }
  trial.getExtension("WEBGL_lose_context")?.loseContext();
  if (location.protocol === "file:") {
    return stopWith("A browser will not load Carom from a file. Put this folder on a web server, or run “make serve”.");
  }
  document.querySelector("canvas").addEventListener("webglcontextlost", () =>
    stopWith("The browser took the graphics away. Reload the page to go on from your last saved level."));

  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(download("carom.wasm"), go.importObject);
  await go.run(instance);
  stopWith("Carom has stopped. Reload the page to start it again.");
}

play().catch((error) => stopWith(`Carom could not start: ${error.message}`));

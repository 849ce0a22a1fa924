// Loads htmx from its CDN, or from this server if the CDN refuses, hangs or sends other bytes.
// A plain <script> would leave the page dead for as long as a CDN hangs.
const scripts = [...document.querySelectorAll("meta[name=htmx-script]")];
const read = (answer) => answer.blob?.().catch(() => {});

async function cdnAnswers() {
  if (!scripts.every((script) => script.dataset.cdn)) return false;
  // If the CDN is slow, the local copies are in the cache by the time that it is given up.
  const spare = setTimeout(() => scripts.map(({ content }) => fetch(content).then(read, read)), 400);
  try {
    const signal = AbortSignal.timeout?.(1000);
    if (!signal) return false; // an old browser, which could not give up on the CDN
    const answers = await Promise.all(
      scripts.map(({ dataset }) => fetch(dataset.cdn, { integrity: dataset.integrity, signal })),
    );
    return answers.every((answer) => answer.ok);
  } catch {
    return false;
  } finally {
    clearTimeout(spare);
  }
}

function add(src, integrity) {
  return new Promise((onload, onerror) => {
    const script = document.createElement("script");
    Object.assign(script, { src, integrity, crossOrigin: "anonymous", onload, onerror });
    document.head.append(script);
  });
}

// Nothing at the table is live without these scripts, so one that is lost is asked for again.
async function addLocal(src, integrity) {
  for (let pause = 500; ; pause = Math.min(2 * pause, 5000)) {
    try {
      return await add(src, integrity);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

async function load() {
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  const [useCdn] = await Promise.all([cdnAnswers(), loaded]);
  for (const { content, dataset } of scripts) {
    const local = () => addLocal(content, dataset.integrity);
    await (useCdn ? add(dataset.cdn, dataset.integrity).catch(local) : local());
  }
  document.dispatchEvent(new Event("table:htmx"));
}

document.querySelector(".unloaded")?.remove();
if (scripts.length) load();

// @ts-check
// A preset's TOML as a piece of a link, so that it reaches another phone with no server between them.

const LARGEST = 1024 * 1024;

/** @param {string} text */
export async function packed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // A messenger leaves a last "-" or "_" out of a link, so a letter follows.
  return `${digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** @param {string} piece @returns {Promise<Blob | null>} Null if the link was cut short or is damaged. */
export async function unpacked(piece) {
  try {
    const digits = piece
      .replace(/z[^\w-]*$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(digits), (char) => char.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    for (let size = 0, read; !(read = await reader.read()).done;) {
      if ((size += read.value.length) > LARGEST) return null;
      chunks.push(read.value);
    }
    return new Blob(chunks);
  } catch {
    return null;
  }
}

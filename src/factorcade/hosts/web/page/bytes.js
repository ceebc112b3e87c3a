// Bytes cross to and from Python as Base64.

const PIECE = 8192;

export function toText(bytes) {
  if (bytes.toBase64) return bytes.toBase64();
  let letters = "";
  for (let start = 0; start < bytes.length; start += PIECE) {
    letters += String.fromCharCode(...bytes.subarray(start, start + PIECE));
  }
  return btoa(letters);
}

export function toBytes(text) {
  return Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
}

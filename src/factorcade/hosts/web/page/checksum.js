// The CRC-32 of zlib.

const POLYNOMIAL = 0xedb88320;

const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
  return remainder;
});

export function checksumOf(bytes) {
  let crc = -1;
  for (let place = 0; place < bytes.length; place++) {
    crc = TABLE[(crc ^ bytes[place]) & 255] ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

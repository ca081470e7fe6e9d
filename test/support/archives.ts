import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import tarStream from 'tar-stream';

export function tar(files) {
  const pack = tarStream.pack();
  for (const [name, content] of Object.entries(files)) pack.entry({ name }, content);
  pack.finalize();
  return buffer(pack);
}

function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A zip archive whose files are stored as they are. */
export function zip(files) {
  const [bodies, directory] = [[], []];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const common = fields(
      [2, 20],
      [2, 0],
      [2, 0],
      [4, 0],
      [4, crc32(data)],
      [4, data.length],
      [4, data.length],
      [2, name.length],
      [2, 0],
    );
    const offset = Buffer.concat(bodies).length;
    directory.push(fields([4, 0x02014b50], [2, 20]), common, fields([6, 0], [4, 0], [4, offset]), name);
    bodies.push(fields([4, 0x04034b50]), common, name, data);
  }
  const [body, index, total] = [Buffer.concat(bodies), Buffer.concat(directory), Object.keys(files).length];
  const end = fields([4, 0x06054b50], [4, 0], [2, total], [2, total], [4, index.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, index, end]);
}

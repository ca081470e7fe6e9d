import type { Host, InputFile } from '../model/host.ts';
import { type Release, releaseIn } from '../model/release.ts';

const NAME = /version[^/]*$/i;
const SERVER =
  /^Server Version: (?:version\.Info\{.*?GitVersion:")?(v[^\s"]+)|\bserverVersion"?:[\s\S]*?gitVersion"?: *"?(v[^\s"]+)/m;

export const mayBeSavedVersion = (name: string): boolean =>
  NAME.test(name) && /(?:^|\/)[^./]*(?:\.(?:txt|out|log|json|ya?ml))?$/.test(name);

/** The server's release in each file that holds the output of `kubectl version`. */
export async function savedVersions(files: readonly InputFile[], host: Host): Promise<Map<string, Release>> {
  const found = new Map<string, Release>();
  for (const { name } of files.filter((file) => file.named || mayBeSavedVersion(file.name))) {
    // Reading it will say why it cannot be read.
    const { head } = await host.peek(name).catch(() => ({ head: '' }));
    const [, plain, structured] = (head.length < 4096 && SERVER.exec(head)) || [];
    const release = releaseIn(plain ?? structured);
    if (release) found.set(name, release);
  }
  return found;
}

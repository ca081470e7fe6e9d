const EVENT = /\\?"auditID\\?"+\s*:\s*\\?"+[\w-]+\\?"/i;
const GOOGLE = /"protoPayload"[\s\S]*"k8s(?:\.io|_cluster)"/;
/** An export may start with records of other logs. */
const EXPORT = /"(?:logStream|logStreamName)":\s*"(?:kube-|authenticator)|"resourceId":\s*"[^"]*\/managedClusters\//i;
const MANIFEST = /^(?:apiVersion|kind):|^\s*\{\s*"(?:apiVersion|kind)":\s*"(?!audit\.|Event)/m;

/** Whether text that starts so is an audit log. A manifest may quote an event, as a log shipper's does. */
export function startsLikeLog(head: string): boolean {
  const first = EVENT.exec(head)?.index ?? GOOGLE.exec(head)?.index ?? EXPORT.exec(head)?.index;
  return first !== undefined && !MANIFEST.test(head.slice(0, first));
}

import { KUBERNETES } from '../model/change.ts';
import type { Finding, Report, Severity, Upgrade } from '../model/report.ts';
import { count, enumerate, figure } from '../model/words.ts';
import type { Paint } from './terminal.ts';

export function productTitle(name: string): string {
  return name.replace(/^./, (first) => first.toUpperCase());
}

function describeUpgrade({ from, to, assumed }: Upgrade): string {
  const spans = Object.entries(to).map(([name, target]) => {
    const showsStart = !assumed.from.includes(name) && from[name] !== target;
    return `${productTitle(name)} ${showsStart ? `${from[name]} → ` : ''}${target}`;
  });
  return spans.join(', ');
}

export function verdictLine({ upgrade, findings, gaps, checked }: Report, paint: Paint): string {
  const amount = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const [errors, warnings] = [amount('error'), amount('warning')];
  const blocking = gaps.filter((gap) => gap.blocking).length;
  const verdict =
    errors > 0
      ? paint('error', 'not ready')
      : blocking > 0
        ? paint('warning', 'not fully checked')
        : paint('good', gaps.length > 0 ? 'ready, as far as checked' : 'ready');
  const tally = `${count(errors, 'error')} and ${count(warnings, 'warning')} in ${count(checked.objects, 'object')} from ${count(checked.files, 'file')}`;
  return `${describeUpgrade(upgrade)}: ${verdict}. ${tally}${gaps.length > 0 ? `; ${gaps.length} not checked` : ''}.`;
}

export function assumptionLines({ from, to, assumed }: Upgrade): string[] {
  const name = (product: string): string => (product === KUBERNETES ? '' : `${product}@`);
  return [
    ...assumed.to.map(
      (product) => `No --to was given, so the target is ${name(product)}${to[product]}, the newest known release.`,
    ),
    ...assumed.from.map(
      (product) =>
        `No --from was given, so changes of behaviour up to ${name(product)}${from[product]} are not reported.`,
    ),
  ];
}

export function fixableLine(findings: readonly Finding[]): string | undefined {
  const fixes = findings.flatMap(({ fix }) => (fix && fix.applicability !== 'manual' ? [fix] : []));
  const now = fixes.filter(({ notBefore }) => !notBefore);
  const safe = now.filter(({ applicability }) => applicability === 'safe').length;
  const parts = [
    [safe, 'with `seaworthy fix`'],
    [now.length - safe, 'with `seaworthy fix --unsafe`'],
    [fixes.length - now.length, 'later in the upgrade'],
  ] as const;
  const listed = parts.filter(([amount]) => amount > 0).map(([amount, how]) => `${figure(amount)} ${how}`);
  return listed.length > 0 ? `Fixable: ${enumerate(listed)}.` : undefined;
}

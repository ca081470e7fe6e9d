import type { SyntaxNode } from '@lezer/common';
import { parser } from '@prometheus-io/lezer-promql';
import type { Query, QueryName } from '../../model/parsers.ts';

/** The names of the metrics and labels that a query selects or groups by. */
export default function parsePromql(text: string): Query {
  const query: Query = { metrics: [], labels: [], isWellFormed: true };
  const nameOf = ({ from, to }: SyntaxNode): QueryName => {
    const quotes = Number(/["'`]/.test(text[from] ?? ''));
    return { name: text.slice(from + quotes, to - quotes), start: from + quotes, end: to - quotes };
  };
  const labels: { node: SyntaxNode; over: SyntaxNode; isGrouping: boolean }[] = [];
  const ancestor = (node: SyntaxNode | null, name: RegExp): SyntaxNode | null =>
    node && !name.test(node.name) ? ancestor(node.parent, name) : node;

  parser.parse(text).iterate({
    enter({ node }) {
      const parent = node.parent?.name;
      query.isWellFormed &&= !node.type.isError;
      if (node.name === 'Identifier' && parent === 'VectorSelector') query.metrics.push(nameOf(node));
      if (node.name === 'QuotedLabelName' && parent === 'LabelMatchers') query.metrics.push(nameOf(node));
      if (node.name !== 'LabelName') return;
      const value = node.parent?.getChild('StringLiteral');
      const isExact = value && node.parent?.getChild('MatchOp')?.getChild('EqlSingle');
      const over = ancestor(node, /^(?:VectorSelector|AggregateExpr|BinaryExpr)$/);
      if (nameOf(node).name === '__name__' && isExact) query.metrics.push(nameOf(value));
      else if (over) labels.push({ node, over, isGrouping: parent === 'GroupingLabels' });
    },
  });
  query.labels = labels.map(({ node, over, isGrouping }) => ({
    ...nameOf(node),
    isGrouping,
    metrics: query.metrics.filter(({ start }) => start >= over.from && start < over.to).map(({ name }) => name),
  }));
  return query;
}

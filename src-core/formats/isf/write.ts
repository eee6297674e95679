import type { Context } from '../../context';
import { domainOf } from '../../table/attribute';
import { decisionOf, type Column, type Table } from '../../table/table';
import {
  lossIn,
  missingKindsLoss,
  respellingLosses,
  respellings,
  switchedOffLoss,
  weightsLoss,
  writeRows,
  type Respellings,
} from '../writing';

export function* writeIsf(table: Table, context: Context): Iterable<string> {
  const names = namesIn(table);
  const nameOf = ({ name }: Column): string => names.get(name) ?? name;
  const speller = (column: Column): ((text: string) => string) => {
    const values = valuesIn(column);
    return (text) => values.get(text) ?? text;
  };

  yield '**ATTRIBUTES\n';
  for (const column of table.columns) {
    const sign = column.role === 'condition' || column.role === 'decision' ? '+' : '-';
    const domain = column.type === 'numeric' ? '(continuous)' : `[${domainOf(column).map(speller(column)).join(', ')}]`;
    yield `${sign} ${nameOf(column)}: ${domain}\n`;
  }
  const decision = decisionOf(table);
  if (decision) yield `decision: ${nameOf(decision)}\n`;

  yield '\n**PREFERENCES\n';
  for (const column of table.columns) {
    yield `${nameOf(column)}: ${column.type === 'nominal' ? 'none' : (column.preference ?? 'none')}\n`;
  }
  yield '\n**EXAMPLES\n';
  yield* writeRows(table.columns, { separator: '\t', missing: ['?', '?', '?'], speller }, context);
  yield '\n**END\n';
}

/** What ISF cannot hold of a table, in sentences. */
export function isfLosses(table: Table): string[] {
  return [
    ...respellingLosses(table, 'ISF', namesIn(table), valuesIn),
    ...switchedOffLoss(table, 'ISF'),
    ...lossIn(
      table,
      ({ type, preference }) => type === 'ordinal' && !preference,
      (names) => `In ISF only gain or cost makes a column ordinal, so ${names} will be read as nominal.`,
    ),
    ...lossIn(
      table,
      ({ type, preference }) => type === 'nominal' && preference,
      (names) => `In ISF a nominal column has no gain or cost, so the direction of ${names} is dropped.`,
    ),
    ...missingKindsLoss(table, 'ISF'),
    ...weightsLoss(table),
  ];
}

function namesIn({ columns }: Table): Respellings {
  return respellings(
    columns.map(({ name }) => name),
    (name) => name.replace(/[\s\0,:[\]()]/g, '_').replace(/^\*\*/, '_$&'),
  );
}

/** There is no quoting. A value may not pass for a missing one or for the start of a section. */
function valuesIn(column: Column): Respellings {
  return respellings(domainOf(column), (text) => text.replace(/[\s\0,[\]]/g, '_').replace(/^\?$|^\*\*/, '_$&'));
}

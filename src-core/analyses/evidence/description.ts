import type { EvidenceSettings, Source } from '../../evidence/settings';
import { relationOf } from '../../evidence/table-source';
import { counted } from '../../wording';
import type { Inputs } from '../analysis';
import { describeRelationOn } from '../approximations/relation-wording';
import { attributesText, describing, namesText, relationMethods, tableText, when, type Fact } from '../description';
import { methodName } from '../methods';
import { methodOf } from './combination';
import { ruleComparisonOf } from './rule-comparison';
import { linkedTableIds, sceneOf } from './scene';

export const description = describing((inputs, settings: EvidenceSettings, shows, context): Fact[] => {
  const linked = inputs.tables.filter(({ id }) => linkedTableIds(settings).includes(id));
  const table = { label: 'Table', text: linked.map(tableText).join('; ') || 'none' };
  if (!shows(null)) return [table];

  const scene = sceneOf(inputs, settings, context);
  const compared = ruleComparisonOf(scene, context)?.columns.flatMap(({ rule, masses }) => (masses ? rule : [])) ?? [];
  const others = compared.filter((rule) => rule !== settings.rule);
  const isCombined = settings.sources.filter(({ enabled }) => enabled).length > 1;
  const { batch } = settings;
  return [
    table,
    { label: 'Frame Θ', text: namesText(scene.frame.names), methods: ['belief-functions', 'pignistic'] },
    ...(batch
      ? [{ label: 'Items', text: `${batch.items.length}, with ${batch.items[batch.open]?.name} in detail` }]
      : []),
    ...settings.sources.map((source) => sourceFact(inputs, source)),
    { label: 'Rule', text: methodName(settings.rule), methods: when(isCombined, settings.rule) },
    ...when<Fact>(others.length > 0, {
      label: 'Compared with',
      text: others.map(methodName).join(', '),
      methods: others,
    }),
    ...when([settings.rule, ...others].includes('murphy'), weightsFact(settings)),
  ];
});

function sourceFact(inputs: Inputs, source: Source): Fact {
  const { name, enabled, reliability } = source;
  const { text, methods = [] } = originOf(inputs, source);
  return {
    label: 'Source',
    text: `${name}: ${text}; ${enabled ? `reliability ${reliability}` : 'switched off'}`,
    methods: [...methods, ...when(enabled && reliability < 1, 'discounting')],
  };
}

function originOf({ tables }: Inputs, source: Source): Omit<Fact, 'label'> {
  if (source.kind === 'typed') return { text: `masses typed for ${counted(source.entries.length, 'set')}` };
  if (source.kind === 'values') return { text: `typed values of ${source.measure}` };
  const table = tables.find(({ id }) => id === source.tableId);
  if (!table) return { text: 'from a table that was deleted' };

  if (source.kind === 'case') {
    const values = source.values.map(({ columnId, value }) => `${attributesText(table, [columnId])} = ${value}`);
    const support = source.support === 'classes' ? 'each class by its count' : 'its generalized decision';
    const text = `the granule of ${table.name} with ${namesText(values)}, supporting ${support}; s = ${source.caution}`;
    return { text, methods: ['rough-sets'] };
  }
  const { attributeIds } = source;
  const relation = relationOf(source);
  const wording = describeRelationOn(table, attributeIds, relation);
  return {
    text: `from ${table.name}, by ${attributesText(table, attributeIds)}; ${wording}`,
    methods: ['rough-sets', 'rough-belief', ...relationMethods(relation)],
  };
}

function weightsFact(settings: EvidenceSettings): Fact {
  const label = 'Murphy’s weights';
  const { weights } = methodOf(settings);
  if (weights === 'distance') return { label, text: 'by each source’s nearness to the others', methods: ['jousselme'] };
  return { label, text: weights?.join(', ') ?? 'equal' };
}

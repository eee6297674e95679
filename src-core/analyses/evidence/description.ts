import { relationSchema } from '../../approximation/neighbourhoods/relation';
import {
  COMBINATION_RULES,
  entryOf,
  ER_INPUTS,
  isPairwise,
  readsWeights,
  type CombinationRule,
  type RuleVariant,
} from '../../catalogue/combination-rules';
import type { EvidenceSettings, Source } from '../../evidence/settings';
import { relationInEffect } from '../../evidence/table-source';
import { isBlank } from '../../catalogue/evidence-wording';
import { counted, quoted } from '../../catalogue/wording';
import { withConditions } from '../../table/table';
import type { Inputs } from '../analysis';
import { describeRelationOn } from '../approximations/relation-wording';
import { attributesText, describing, namesText, relationMethods, tableText, when, type Fact } from '../description';
import type { MethodId } from '../../catalogue/methods';
import { discretisationFact } from '../discovery/preparation-facts';
import { choiceOf } from './combination';
import type { SourceResult } from './reading';
import { tickedRules } from './rule-comparison';
import { linkedTableIds, sceneOf, type Scene } from './scene';

const MEASURES: MethodId[] = ['belief-functions', 'pignistic'];
const UNCERTAINTIES: MethodId[] = ['nonspecificity', 'deng-entropy', 'plausibility-transform'];

export const description = describing((inputs, settings: EvidenceSettings, shows, context): Fact[] => {
  const linked = inputs.tables.filter(({ id }) => linkedTableIds(settings).includes(id));
  const table = { label: 'Table', text: linked.map(tableText).join('; ') || 'none' };
  if (!shows('result')) return [table];

  const scene = sceneOf(inputs, settings, context);
  const isCombined = scene.witnesses.length > 1;
  const compared = isCombined && scene.faulty.length === 0 ? tickedRules(scene) : [];
  const chosen = choiceOf(scene);
  const others = compared.filter((rule) => rule !== chosen.rule).map((rule) => ({ ...chosen, rule }));
  const { batch } = settings;
  return [
    table,
    {
      label: 'Frame Θ',
      text: namesText(scene.frame.names),
      methods: [...MEASURES, ...when(!shows('mainOnly'), ...UNCERTAINTIES)],
    },
    ...(batch
      ? [{ label: 'Items', text: `${batch.items.length}, with ${batch.items[batch.open]?.name} in detail` }]
      : []),
    ...scene.readings.map(({ result }, index) => sourceFact(inputs, result, settings.sources.at(index))),
    { label: 'Rule', text: nameOf(chosen), methods: isCombined ? creditsOf(chosen) : [] },
    ...when<Fact>(others.length > 0, {
      label: 'Compared with',
      text: others.map(nameOf).join('; '),
      methods: others.flatMap(creditsOf),
    }),
    ...weightsFacts([chosen.rule, ...compared], scene),
  ];
});

/** `source` is absent for one that follows from the stored ones. */
function sourceFact(inputs: Inputs, result: SourceResult, source: Source | undefined): Fact {
  const { name, enabled, reliability, replacedBy } = result;
  const { text, methods = [] } = source ? originOf(inputs, source) : derivation(result);
  const use = replacedBy ? `replaced by ${quoted(replacedBy)}` : `reliability ${reliability}`;
  return {
    label: 'Source',
    text: `${name}: ${text}; ${enabled ? use : 'switched off'}`,
    methods: [...methods, ...when(enabled && reliability < 1, 'discounting')],
  };
}

function derivation(result: SourceResult): Omit<Fact, 'label'> {
  const tables = result.status === 'ready' && result.tables;
  if (!tables) return { text: 'by all the attributes of the sources that it replaces' };
  return { text: `the objects of each class in ${namesText(tables)}; s = 1`, methods: ['dirichlet'] };
}

function originOf({ tables }: Inputs, source: Source): Omit<Fact, 'label'> {
  if (source.kind === 'typed')
    return { text: `masses typed for ${counted(source.entries.filter((entry) => !isBlank(entry)).length, 'set')}` };
  if (source.kind === 'values') return { text: `typed values of ${source.measure}` };
  const table = tables.find(({ id }) => id === source.tableId);
  if (!table) return { text: 'from a table that was deleted' };

  if (source.kind === 'case') {
    const values = source.values.map(({ columnId, value }) => `${attributesText(table, [columnId])} = ${value}`);
    const support = source.support === 'classes' ? 'each class by its balanced count' : 'its generalized decision';
    const text = `the granule of ${table.name} with ${namesText(values)}, supporting ${support}; s = ${source.caution}`;
    const attributeIds = source.values.map(({ columnId }) => columnId);
    const relation = relationSchema.parse({ discretisation: source.discretisation });
    const { discretisation } = relationInEffect(table, { attributeIds, relation });
    const cut = discretisation && discretisationFact(withConditions(table, attributeIds), { discretisation });
    return {
      text: cut ? `${text}; discretisation: ${cut.text}` : text,
      methods: ['rough-sets', ...(cut?.methods ?? [])],
    };
  }
  const { attributeIds, dominance } = source;
  if (dominance) {
    return {
      text: `from ${table.name}, by dominance on ${attributesText(table, attributeIds)}; missing values by ${dominance}`,
      methods: ['dominance-approach', 'rough-belief'],
    };
  }
  const relation = relationInEffect(table, source);
  const wording = describeRelationOn(table, attributeIds, relation);
  return {
    text: `from ${table.name}, by ${attributesText(table, attributeIds)}; ${wording}`,
    methods: ['rough-sets', 'rough-belief', ...relationMethods(relation)],
  };
}

function nameOf(variant: RuleVariant): string {
  const { name, fullName = name } = entryOf(variant);
  return fullName;
}

function creditsOf(variant: RuleVariant): MethodId[] {
  const { ownWeights, whenPairwise } = COMBINATION_RULES[variant.rule];
  if (whenPairwise && isPairwise(variant)) return ['pcr5'];
  return ownWeights ? [variant.rule, ownWeights.method] : [variant.rule];
}

function weightsFacts(rules: readonly CombinationRule[], scene: Scene): Fact[] {
  const weights = scene.witnesses.map(({ weight }) => weight);
  const isWeighed = rules.some((rule) => readsWeights({ ...choiceOf(scene), rule }));
  const given = weights.every((weight) => weight === 1) ? 'equal' : weights.join(', ');
  const { ownWeights } = COMBINATION_RULES[scene.settings.rule];
  return [
    ...when(isWeighed, {
      label: 'Weights',
      text: ownWeights ? `${ownWeights.phrase}; under the other rules, ${given}` : given,
    }),
    ...when(rules.includes('er'), { label: 'ER rule', text: ER_INPUTS[scene.settings.erInputs].name.toLowerCase() }),
  ];
}

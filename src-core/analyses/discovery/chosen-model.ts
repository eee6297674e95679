import { cached } from '../../cached';
import { ensembleSchema } from '../../classification/ensemble';
import { fitRules, inducerOf, type Model } from '../../classification/model';
import { strategySchema } from '../../classification/settings';
import type { Context } from '../../context';
import { UserError } from '../../errors';
import { inputTable, type Inputs } from '../analysis';
import { savedRules } from './rule-sets';
import type { DiscoverySettings } from './settings';
import { trainingStagesOf } from './stages';

/** Step 6's model. It is cached apart from its strategy, so that a change of voting induces nothing. */
export function chosenModel(inputs: Inputs, settings: DiscoverySettings, context: Context): Model {
  const { ruleSetId } = settings.classification;
  const model = ruleSetId === null ? inducedModel(inputs, settings, context) : savedModel(inputs, settings, ruleSetId);
  const strategy = strategySchema.parse(settings.classifier);
  return cached(model, 'strategy', JSON.stringify(strategy), () => ({ ...model, strategy }));
}

function inducedModel(inputs: Inputs, settings: DiscoverySettings, context: Context): Model {
  const { rules, classifier } = settings;
  const stages = trainingStagesOf(inputs, { ...settings, rules: inducerOf(settings) }, context);
  const prepared = { training: stages.after('reduction'), preparation: stages.preparation() };
  const key = JSON.stringify([
    prepared.preparation,
    classifier.method === 'ensemble' ? [ensembleSchema.parse(classifier), rules.seconds] : rules,
  ]);
  return cached(prepared.training, classifier.method, key, () =>
    fitRules(stages.universe, prepared, settings, context),
  );
}

function savedModel(inputs: Inputs, { ruleSets }: DiscoverySettings, id: number): Model {
  const saved = ruleSets.find(({ tableId }) => tableId === id);
  if (!saved) throw new UserError('That rule set was removed. Undo that, or choose other rules.');
  const rules = savedRules(inputs, saved);
  return cached(inputTable(inputs, id), 'saved model', JSON.stringify(saved), () => ({
    ...saved,
    members: [rules],
    strategy: strategySchema.parse({}),
  }));
}

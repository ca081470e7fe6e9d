import type { Fixer } from '../model/change.ts';
import { annotationField } from './annotation-field.ts';
import { convertApi, finishMigration } from './convert.ts';
import { addLabel, editField } from './fields.ts';
import { GO_FIXERS } from './go/index.ts';
import { profileField } from './profile-field.ts';
import { addRule, retargetPatch, updateReference } from './references.ts';
import { addToleration, criticalPriority, swapNodeLabel } from './scheduling.ts';
import { addDashes, dropGate, editTerm, forwardPlugin, keepFirstValue, renameTerm } from './terms.ts';
import { cronTimeZone, dropField, imageRegistry, plainAddress } from './values.ts';

/** By the name that knowledge files give under `fix.use`. */
export const FIXERS: Readonly<Record<string, Fixer<never, never>>> = {
  ...GO_FIXERS,
  'add-dashes': addDashes,
  'add-label': addLabel,
  'add-rule': addRule,
  'add-toleration': addToleration,
  'annotation-field': annotationField,
  'convert-api': convertApi,
  'critical-priority': criticalPriority,
  'cron-time-zone': cronTimeZone,
  'drop-field': dropField,
  'drop-gate': dropGate,
  'edit-field': editField,
  'edit-term': editTerm,
  'finish-migration': finishMigration,
  'forward-plugin': forwardPlugin,
  'image-registry': imageRegistry,
  'keep-first-value': keepFirstValue,
  'plain-address': plainAddress,
  'profile-field': profileField,
  'rename-term': renameTerm,
  'retarget-patch': retargetPatch,
  'swap-node-label': swapNodeLabel,
  'update-reference': updateReference,
};

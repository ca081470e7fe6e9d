import type { Fixer } from '../model/change.ts';
import { annotationField } from './annotation-field.ts';
import { convertApi, finishMigration } from './convert.ts';
import { profileField } from './profile-field.ts';
import { addRule, retargetPatch, updateReference } from './references.ts';
import { addToleration, criticalPriority, swapNodeLabel } from './scheduling.ts';
import { cronTimeZone, dropField, imageRegistry, plainAddress } from './values.ts';

/** By the name that knowledge files give under `fix.use`. */
export const FIXERS: Readonly<Record<string, Fixer<never, never>>> = {
  'add-rule': addRule,
  'add-toleration': addToleration,
  'annotation-field': annotationField,
  'convert-api': convertApi,
  'critical-priority': criticalPriority,
  'cron-time-zone': cronTimeZone,
  'drop-field': dropField,
  'finish-migration': finishMigration,
  'image-registry': imageRegistry,
  'plain-address': plainAddress,
  'profile-field': profileField,
  'retarget-patch': retargetPatch,
  'swap-node-label': swapNodeLabel,
  'update-reference': updateReference,
};

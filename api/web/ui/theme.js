import { recall, remember } from '../lib/storage.js';
import { menu } from './forms.js';

export function applyTheme() {
  document.documentElement.dataset.theme = recall('theme') ?? 'system';
}

export function themeField() {
  const element = menu('Colours on this device', 'theme', [['system', 'As the system'], ['light', 'Light'], ['dark', 'Dark']], recall('theme'));
  element.addEventListener('change', () => (remember('theme', element.querySelector('select')?.value), applyTheme()));
  return element;
}

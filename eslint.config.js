import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['api/web/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Build elements with lib/dom.js, so that text stays text.',
        })),
      ],
    },
  },
  { files: ['api/web/service-worker.js'], languageOptions: { globals: globals.serviceworker, sourceType: 'script' } },
  { files: ['api/web-tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['*.js', '.ci/**/*.js', 'openapi/**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['api/benches/**/*.js'], languageOptions: { globals: globals.node, sourceType: 'commonjs' } },
  { ignores: ['target', 'fuzz'] },
];

import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The tests share one display, and so one clipboard.
  workers: 1,
  timeout: process.env.T ? 30_000 : 90_000,
  expect: { timeout: Number(process.env.T ?? 20_000) },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});

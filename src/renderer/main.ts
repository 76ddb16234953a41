import { mount } from 'svelte';
import App from './App.svelte';
import { main } from './state/bridge';
import { app } from './state/app.svelte';
import './theme.css';

void main.start().then(({ problems, preferences }) => {
  app.problems = problems;
  app.preferences = preferences;
  mount(App, { target: document.body });
});

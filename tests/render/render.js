// Draws recorded messages much as Discord would. After `cargo test --test e2e tour` and `npm install` here:
//   node render.js ../../target/tmp/tour/fr out.png [width] [message numbers, with | between columns]
// It needs Chromium, on the PATH or named by CHROMIUM.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const [folder, output, width = "390", layout] = process.argv.slice(2);
const messages = JSON.parse(readFileSync(`${folder}/messages.json`, "utf8"));
const columns = layout?.split("|").map((column) => column.split(",").map(Number)) ?? [[...messages.keys()]];

const avatar = `data:image/svg+xml;base64,${btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><circle cx="20" cy="20" r="20" fill="#5865f2"/>' +
    '<text x="20" y="29" font-family="sans-serif" font-size="26" text-anchor="middle" fill="#fff">?</text></svg>',
)}`;
const entity = (character) => `&#${character.codePointAt(0)};`;
const inline = (text) =>
  text
    .replace(/\\(.)|&/g, (all, escaped) => entity(escaped ?? all))
    .replace(/<\/([a-z ]+):\d+>/g, '<discord-mention type="slash">$1</discord-mention>')
    .replace(/<t:\d+:R>/g, "<discord-time>in 40 seconds</discord-time>")
    .replace(/<t:\d+:F>/g, "<discord-time>Saturday, 26 December 2026 09:30</discord-time>")
    .replace(/<#\d+>/g, '<discord-mention type="channel">general</discord-mention>')
    .replace(/`([^`]+)`/g, (_, code) => `<discord-code>${code.replaceAll(" ", "&nbsp;")}</discord-code>`)
    .replace(/\*\*(.+?)\*\*/g, "<discord-bold>$1</discord-bold>")
    .replace(/\|\|(.+?)\|\|/g, "<discord-spoiler>$1</discord-spoiler>");
const block = (line) => {
  const [, level, heading] = line.match(/^(#{2,3}) (.*)/) ?? [];
  if (level) return `<discord-header level="${level.length}">${inline(heading)}</discord-header>`;
  if (line.startsWith("-# ")) return `<div><discord-subscript>${inline(line.slice(3))}</discord-subscript></div>`;
  return `<div>${inline(line.replace(/^- /, "• ")) || "&nbsp;"}</div>`;
};
const markdown = (text) => text.split("\n").map(block).join("");

const embed = (number) => ({ title, description, color, image }) => {
  const picture = image && `image="data:image/png;base64,${readFileSync(`${folder}/${number}.png`, "base64")}"`;
  return `<discord-embed slot="embeds" embed-title="${title}" color="#${color.toString(16)}" ${picture ?? ""}>
    <discord-embed-description slot="description">${markdown(description)}</discord-embed-description></discord-embed>`;
};
const button = ({ label, style }) =>
  `<discord-button type="${["", "primary", "secondary", "success", "destructive", "secondary"][style]}">${label}</discord-button>`;
const row = ({ components }) => `<discord-action-row>${components.map(button).join("")}</discord-action-row>`;
const message = (number) => {
  const { content, embeds, components, flags } = messages[number];
  return `<discord-message author="Devinette" avatar="${avatar}" bot ${flags & 64 ? "ephemeral" : ""}>${markdown(content)}
    ${embeds.map(embed(number)).join("")}
    <discord-attachments slot="components">${components.map(row).join("")}</discord-attachments></discord-message>`;
};
const column = (numbers) =>
  `<discord-messages style="width:${width}px;flex:none">${numbers.map(message).join("")}</discord-messages>`;

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: width * columns.length, height: 100 }, deviceScaleFactor: 1.5 });
await page.route(/^https?:/, (request) => request.abort());
await page.setContent(`<!doctype html><body style="margin:0;display:flex">${columns.map(column).join("")}</body>`);
const stdin = { contents: 'import "@skyra/discord-components-core"', resolveDir: import.meta.dirname };
await page.addScriptTag({ content: buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text });
await page.screenshot({ path: output, fullPage: true });
await browser.close();

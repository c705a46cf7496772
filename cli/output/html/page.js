for (const block of document.querySelectorAll('.commands')) {
  const lines = block.firstChild;
  const button = block.appendChild(document.createElement('button'));
  button.textContent = 'Copy';
  button.onclick = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(lines.textContent);
    } catch {
      getSelection().selectAllChildren(lines);
      copied = document.execCommand('copy');
    }
    button.textContent = copied ? 'Copied' : 'Selected';
    setTimeout(() => button.textContent = 'Copy', 1500);
  };
}
for (const frame of document.querySelectorAll('.frame')) {
  const cell = frame.querySelector('.crossing') || frame.querySelector('.here');
  if (cell) frame.scrollTo(cell.offsetLeft - frame.clientWidth * 0.6,
                           cell.offsetTop - frame.clientHeight * 0.6);
}

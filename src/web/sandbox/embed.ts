let frame: HTMLIFrameElement | undefined;

/** Puts a new sandbox.html on the page, in place of the last one, and gives the line to the frame in it. */
export async function embedFrame(address: URL): Promise<MessagePort> {
  frame?.remove();
  const fresh = (frame = document.createElement('iframe'));
  Object.assign(fresh, { hidden: true, title: 'Runs your code', src: address.href });
  await new Promise((resolve) => {
    fresh.onload = resolve;
    document.body.append(fresh);
  });
  const { port1, port2 } = new MessageChannel();
  fresh.contentWindow?.frames[0]?.postMessage(null, '*', [port2]);
  return port1;
}

import { expect } from 'chai';
import { BrowserVoice } from '#src/web/page/voice';
import { useWindow } from '../support/window.mjs';

const local = (name, lang) => ({ name, lang, localService: true });

describe("the page's voice", () => {
  const window = useWindow();

  function voiceWith(...voices) {
    const said = [];
    const speech = { getVoices: () => voices, cancel() {}, speak: (line) => said.push(line) };
    window.set({
      speechSynthesis: speech,
      SpeechSynthesisUtterance: class {
        constructor(text) {
          this.text = text;
        }
      },
    });
    return { voice: new BrowserVoice(), said, speech, voices };
  }

  it("is a plain English one on the device, in the user's accent", () => {
    const { voice, said } = voiceWith(
      { name: 'Online', lang: 'en-GB', localService: false },
      local('Anna', 'de-DE'),
      local('Samantha', 'en-US'),
      local('Bells', 'en_GB'),
      local('Daniel', 'en-GB'),
    );
    voice.say(['cat']);
    expect(said.map((line) => [line.text, line.voice.name])).to.eql([['cat', 'Daniel']]);
  });

  it('says the last lines once a voice has loaded, and again after the first tap', () => {
    const { voice, said, speech, voices } = voiceWith();
    voice.say(['cat']);
    expect([voice.canHear, said]).to.eql([false, []]);
    voices.push(local('Daniel', 'en-GB'));
    speech.onvoiceschanged();
    window.fire('click');
    expect(said.map(({ text }) => text)).to.eql(['cat', 'cat']);
  });

  it('cannot be heard while it is quiet or failing, but can after it cut itself short', () => {
    const { voice, said } = voiceWith(local('Daniel', 'en-GB'));
    voice.say(['cat']);
    const canHearAfter = (event) => (event(said[0]), voice.canHear);
    expect(canHearAfter((line) => line.onerror({ error: 'interrupted' }))).to.equal(true);
    expect(canHearAfter((line) => line.onerror({ error: 'audio-hardware' }))).to.equal(false);
    expect(canHearAfter((line) => line.onstart())).to.equal(true);
    expect(canHearAfter(() => voice.setQuiet(true))).to.equal(false);
    expect(said).to.have.length(1);
  });
});

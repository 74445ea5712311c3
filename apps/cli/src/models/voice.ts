import type { Settings } from '@openmic/settings';
import type { Workshop } from '@openmic/toolbox';
import { createRemoteVoice, defaultVoices, loadLocalVoice, type Voice } from '@openmic/voice';

/** The named voice, or the default for the gender when the name is empty. */
export async function openVoice(
  { endpoints, variables }: Settings,
  workshop: Workshop,
  name: string,
  gender: 'male' | 'female',
): Promise<Voice> {
  if (!endpoints.speech)
    return loadLocalVoice(name || defaultVoices[gender], workshop, variables.OPENMIC_LOCAL_VOICE_MODEL);
  // OpenAI's own names, which compatible servers map to theirs.
  const endpoint = { ...endpoints.speech, model: endpoints.speech.model ?? 'tts-1' };
  return createRemoteVoice(
    endpoint,
    name || { male: 'onyx', female: 'nova' }[gender],
    variables.OPENMIC_SPEECH_MAX_CHARACTERS,
  );
}

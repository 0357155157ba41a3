//! Every sound, synthesised from a few notes.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Move,
    Erase,
    Mistake,
    Burst,
    Lock,
    Short,
    Win,
}

/// Hertz at its start and at its end, and milliseconds until it starts and for which it sounds.
type Note = [u16; 4];

impl Cue {
    fn voice(self) -> (OscillatorType, f32, &'static [Note]) {
        use OscillatorType::{Sawtooth, Sine, Triangle};
        match self {
            Self::Move => (Sine, 0.12, &[[620, 560, 0, 70]]),
            Self::Erase => (Sine, 0.10, &[[380, 240, 0, 90]]),
            Self::Mistake => (Triangle, 0.16, &[[233, 220, 0, 110], [185, 175, 100, 170]]),
            Self::Burst => (Triangle, 0.16, &[[180, 520, 0, 110]]),
            Self::Lock => (Sine, 0.14, &[[659, 659, 0, 90], [988, 988, 70, 180]]),
            Self::Short => (Sawtooth, 0.07, &[[420, 55, 0, 280], [97, 61, 0, 280]]),
            Self::Win => (
                Triangle,
                0.14,
                &[
                    [523, 523, 0, 200],
                    [659, 659, 100, 200],
                    [784, 784, 200, 200],
                    [1047, 1047, 300, 520],
                ],
            ),
        }
    }
}

pub fn play(context: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    // It is suspended until the player has done something, and iOS interrupts it for a call.
    if context.state() != AudioContextState::Running {
        drop(context.resume()?);
    }
    let (wave, loudness, notes) = cue.voice();
    for &[from, to, delay, length] in notes {
        let start = context.current_time() + f64::from(delay) / 1000.0;
        let end = start + f64::from(length) / 1000.0;
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        tone.set_type(wave);
        tone.frequency()
            .set_value_at_time(from.into(), start)?
            .exponential_ramp_to_value_at_time(to.into(), end)?;
        volume
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(loudness, start + 0.005)?;
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
    }
    Ok(())
}

#pragma once

#include "model/director/Reader.h"

/// Shockwave Audio is MP3, with a note of how much of what it decodes to is the sound.
namespace footlight::director {

/// An MP3 file that plays `kept` frames of sound after the first `dropped`. Nothing is encoded again: the file says so
/// as encoders do, which lets a loop be seamless. Empty if the stream does not begin with a frame of MP3.
std::string trimmedMp3(const Reader& stream, std::size_t dropped, std::size_t kept);

/// The same of a .swa file. Empty for any other kind.
std::string mp3OfShockwaveFile(const Reader& file);

} // namespace footlight::director

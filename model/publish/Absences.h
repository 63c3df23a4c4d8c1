#pragma once

#include "model/runtime/replay/Simulation.h"

namespace footlight::media {
class MediaCache;
}

/// Warnings of what a movie will play without. No script is compiled or run.
namespace footlight::publish {

/// Files that are missing, and members that the score names but the cast lacks.
std::vector<Diagnostic> absencesIn(const movie::Movie& movie);

/// Pictures, sounds, videos or fonts that are there but cannot be read. Each one is decoded.
std::vector<Diagnostic> unreadableIn(const movie::Movie& movie, MemberType type, media::MediaCache& media);

/// Fonts and characters that its texts are drawn without, once each.
std::vector<Diagnostic> missingFontsIn(const movie::Movie& movie, media::MediaCache& media);

/// The warning as one about another movie than the one that was asked for.
Diagnostic inOtherMovie(const std::string& name, const Diagnostic& warning);

/// Makes a run also warn of the absences in each movie that it goes to.
void warnOfAbsencesOnTheWay(runtime::SimulationOptions& options);

} // namespace footlight::publish

#pragma once

#include "model/runtime/checks/Problems.h"
#include "model/runtime/checks/Wordings.h"

namespace footlight::runtime {

/// What is wrong with these words as its translation, to follow "The translation": its tags, its variables, or with
/// `media` its fit. Empty if nothing is.
std::string faultOfTranslation(const movie::Movie& movie, const Wording& wording, const std::string& words,
                               MediaSource* media);

/// Translations that are missing or have a fault, and versions that cannot stand in.
std::vector<Problem> problemsOfLanguages(const movie::Movie& movie, MediaSource* media);

} // namespace footlight::runtime

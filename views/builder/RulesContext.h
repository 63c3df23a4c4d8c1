#pragma once

#include "model/builder/Rules.h"
#include "views/form/PropertyEditor.h"

namespace footlight::views {

/// What the parts of the rules dialog need to know.
struct RulesContext {
    FormContext form;
    bool isForFrame = false;
    std::vector<movie::Variable> newVariables; ///< They come into the movie on OK.

    /// The movie with the new variables.
    movie::Movie movie() const;
    /// The newest last.
    std::vector<movie::Variable> variables() const;
    /// With its blanks as they start out.
    builder::Step stepOf(const builder::Phrase& phrase) const;
};

} // namespace footlight::views

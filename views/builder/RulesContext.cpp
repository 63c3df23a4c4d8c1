#include "views/builder/RulesContext.h"

#include "model/builder/Formulas.h"
#include "model/builder/VariableEdits.h"
#include "views/document/Document.h"

namespace footlight::views {

movie::Movie RulesContext::movie() const
{
    movie::Movie result = form.document.settledMovie();
    for (const movie::Variable& variable : newVariables) {
        if (const Result<movie::Movie> added = builder::addVariable(result, variable))
            result = *added;
    }
    return result;
}

std::vector<movie::Variable> RulesContext::variables() const
{
    return movie().settings().variables;
}

builder::Step RulesContext::stepOf(const builder::Phrase& phrase) const
{
    std::vector<movie::Variable> usable = variables();
    std::erase_if(usable, [this](const movie::Variable& variable) {
        return isForFrame && variable.owner == movie::Variable::Owner::EachSprite;
    });
    return builder::stepUsing(phrase, usable);
}

} // namespace footlight::views

#pragma once

#include "model/base/Literal.h"

namespace footlight::movie {

/// Calls `visit` on each `T` in a literal, to any depth of lists. The literal may be const or not.
template <typename T, typename AnyLiteral, typename Visit>
void visitNested(AnyLiteral& literal, const Visit& visit)
{
    const auto visitEach = [&visit](auto& items) {
        for (auto& item : items)
            visitNested<T>(item, visit);
    };
    if (auto* found = std::get_if<T>(&literal.value)) {
        visit(*found);
    } else if (auto* list = std::get_if<Literal::List>(&literal.value)) {
        visitEach(*list);
    } else if (auto* props = std::get_if<Literal::Props>(&literal.value)) {
        visitEach(props->keys);
        visitEach(props->values);
    }
}

/// The same for every parameter of a span's behaviors.
template <typename T, typename AnySpan, typename Visit>
void visitParameterValues(AnySpan& span, const Visit& visit)
{
    for (auto& attachment : span.behaviors) {
        for (auto& parameter : attachment.parameters)
            visitNested<T>(parameter.value, visit);
    }
}

} // namespace footlight::movie

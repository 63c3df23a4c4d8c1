#pragma once

#include "model/movie/Score.h"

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

/// The same for every parameter of a span's behaviors. A sprite's parent and its mask count too.
template <typename T, typename AnySpan, typename Visit>
void visitParameterValues(AnySpan& span, const Visit& visit)
{
    if constexpr (std::is_same_v<T, SpanId>) {
        if (span.parent.sprite)
            visit(span.parent.sprite);
        if (span.maskedBy)
            visit(span.maskedBy);
    }
    for (auto& attachment : span.behaviors) {
        for (auto& parameter : attachment.parameters)
            visitNested<T>(parameter.value, visit);
    }
}

/// A parameter that names a sprite out of reach comes to mean any sprite of its member. In a list it is lost.
template <typename IsOutOfReach>
void loosenLinks(const Score& score, std::vector<Attachment>& behaviors, const IsOutOfReach& isOutOfReach)
{
    for (Attachment& attachment : behaviors) {
        for (Parameter& parameter : attachment.parameters) {
            if (const SpanId* target = parameter.value.as<SpanId>(); target && isOutOfReach(*target))
                parameter.value = score.span(*target) ? anySpriteOf(score.span(*target)->memberAt(1)) : Literal{0};
            visitNested<SpanId>(parameter.value, [&](SpanId& id) { id = isOutOfReach(id) ? lostSpan : id; });
        }
    }
}

} // namespace footlight::movie

#pragma once

#include "views/form/PropertyTable.h"

#include <QCoreApplication>

namespace footlight::views {

/// What the tables of members' properties make their rows with.
class MemberRows {
    Q_DECLARE_TR_FUNCTIONS(MemberRows)

protected:
    using Row = PropertyRow<MemberId>;
    using Kind = PropertyKind;

    template <typename Content>
    static const Content* contentOf(const movie::Movie& movie, MemberId id)
    {
        return movie.member(id) ? movie.member(id)->as<Content>() : nullptr;
    }

    template <typename Content, typename T>
    static Row content(T Content::* field, PropertySpec spec)
    {
        return {std::move(spec),
                [field](const movie::Movie& movie, MemberId id) {
                    const auto* own = contentOf<Content>(movie, id);
                    return own ? std::optional(toLiteral(own->*field)) : std::nullopt;
                },
                [field](const movie::Movie& movie, MemberId id, const Literal& value) -> Result<movie::Movie> {
                    movie::Member member = *movie.member(id);
                    T& target = member.as<Content>()->*field = fromLiteral<T>(value);
                    if (const Result<void> checked = check(target); !checked)
                        return checked.error();
                    return movie.withMember(std::move(member));
                }};
    }

    template <typename T>
    static Result<void> check(const T&)
    {
        return {};
    }

    static Result<void> check(Size size)
    {
        if (std::min(size.width, size.height) >= 0 && std::max(size.width, size.height) <= maxPictureSide)
            return {};
        return Error{tr("A member’s width and height must be from 0 to %1.").arg(maxPictureSide).toStdString()};
    }

    template <typename Content, typename Test>
    static Row onlyIf(Test test, Row row)
    {
        row.get = [test, get = row.get](const movie::Movie& movie, MemberId id) {
            const auto* own = contentOf<Content>(movie, id);
            return own && test(*own) ? get(movie, id) : std::nullopt;
        };
        return row;
    }
};

} // namespace footlight::views

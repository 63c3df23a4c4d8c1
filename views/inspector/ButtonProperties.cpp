#include "views/inspector/ButtonProperties.h"

#include "model/runtime/scene/MediaSource.h"
#include "views/inspector/MemberRows.h"

namespace footlight::views {

namespace {

class ButtonTable : MemberRows {
    Q_DECLARE_TR_FUNCTIONS(ButtonTable)

public:
    static PropertyTable<MemberId> rows(runtime::MediaSource& media)
    {
        return {
            face(media, 0, "normalFace", tr("Picture"),
                 tr("Drawn behind the caption. Give it slices, and its corners keep their shape at any size.")),
            face(media, 1, "rolloverFace", tr("Rollover"),
                 tr("Shown under the pointer. With none, the button is lighter there.")),
            face(media, 2, "pressedFace", tr("Pressed"),
                 tr("Shown while it is held down. With none, the button is darker then.")),
            face(media, 3, "disabledFace", tr("Disabled"),
                 tr("Shown while it cannot be clicked. With none, the button is faded then.")),
        };
    }

private:
    /// A button's first picture gives it its size, and brings along those that are named for the other states.
    static void dress(movie::Text& button, const movie::Movie& movie, const movie::Member& picture,
                      runtime::MediaSource& media)
    {
        button.size = media.naturalSize(picture);
        button.adjustsHeight = false;
        constexpr std::string_view normal = " Normal";
        const std::string stem
            = picture.name.substr(0, picture.name.size() - (picture.name.ends_with(normal) ? normal.size() : 0));
        for (const auto& [state, suffix] : {std::pair{1, " Rollover"},
                                            {1, " Over"},
                                            {1, " Hover"},
                                            {2, " Pressed"},
                                            {2, " Down"},
                                            {3, " Disabled"}}) {
            const movie::Member* named = movie.memberNamed(stem + suffix);
            if (named && named->as<movie::Bitmap>() && !button.faces[state])
                button.faces[state] = named->id;
        }
    }

    static Row face(runtime::MediaSource& media, int state, const char* key, const QString& label, const QString& help)
    {
        PropertySpec spec = makeSpec(key, label, Kind::Member, help);
        spec.memberTypes = {MemberType::Bitmap};
        return {
            std::move(spec),
            [state](const movie::Movie& movie, MemberId id) {
                const auto* text = contentOf<movie::Text>(movie, id);
                return text && text->kind == movie::TextKind::PushButton ? std::optional(toLiteral(text->faces[state]))
                                                                         : std::nullopt;
            },
            [state, &media](const movie::Movie& movie, MemberId id, const Literal& value) {
                movie::Member member = *movie.member(id);
                movie::Text& button = *member.as<movie::Text>();
                const MemberId before = std::exchange(button.faces[state], fromLiteral<MemberId>(value));
                if (const movie::Member* picture = movie.member(button.faces[state]); picture && state == 0 && !before)
                    dress(button, movie, *picture, media);
                return movie.withMember(std::move(member));
            }};
    }
};

} // namespace

PropertyTable<MemberId> buttonRows(runtime::MediaSource& media)
{
    return ButtonTable::rows(media);
}

} // namespace footlight::views

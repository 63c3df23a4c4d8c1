#include "views/form/KeyTitles.h"

#include "model/runtime/host/KeyNames.h"

#include <QCoreApplication>
#include <algorithm>

namespace footlight::views {

namespace {

struct KeyWords {
    Q_DECLARE_TR_FUNCTIONS(KeyWords)
};

constexpr std::pair<const char*, const char*> keyTitles[] = {
    {"", QT_TRANSLATE_NOOP("KeyWords", "None")},
    {"left", QT_TRANSLATE_NOOP("KeyWords", "Left arrow")},
    {"right", QT_TRANSLATE_NOOP("KeyWords", "Right arrow")},
    {"up", QT_TRANSLATE_NOOP("KeyWords", "Up arrow")},
    {"down", QT_TRANSLATE_NOOP("KeyWords", "Down arrow")},
    {"space", QT_TRANSLATE_NOOP("KeyWords", "Space")},
    {"return", QT_TRANSLATE_NOOP("KeyWords", "Return")},
    {"enter", QT_TRANSLATE_NOOP("KeyWords", "Keypad Enter")},
    {"tab", QT_TRANSLATE_NOOP("KeyWords", "Tab")},
    {"escape", QT_TRANSLATE_NOOP("KeyWords", "Escape")},
    {"backspace", QT_TRANSLATE_NOOP("KeyWords", "Backspace")},
    {"insert", QT_TRANSLATE_NOOP("KeyWords", "Insert")},
    {"delete", QT_TRANSLATE_NOOP("KeyWords", "Delete")},
    {"home", QT_TRANSLATE_NOOP("KeyWords", "Home")},
    {"end", QT_TRANSLATE_NOOP("KeyWords", "End")},
    {"pageup", QT_TRANSLATE_NOOP("KeyWords", "Page Up")},
    {"pagedown", QT_TRANSLATE_NOOP("KeyWords", "Page Down")},
};

/// In the order of `padButtonNames`.
constexpr const char* padTitles[] = {
    QT_TRANSLATE_NOOP("KeyWords", "Pad A"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad B"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad X"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad Y"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad left bumper"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad right bumper"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad left trigger"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad right trigger"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad Back"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad Start"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad left stick click"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad right stick click"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad up"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad down"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad left"),
    QT_TRANSLATE_NOOP("KeyWords", "Pad right"),
};
static_assert(std::size(padTitles) == std::size(runtime::padButtonNames));

} // namespace

QString keyTitle(const std::string& name)
{
    const std::optional<runtime::Key> known = runtime::keyNamed(name);
    if (!known && !name.empty())
        return KeyWords::tr("%1 (no such key)").arg(QString::fromStdString(name));
    const std::string usual = runtime::nameOfKey(known.value_or(runtime::Key()));
    if (const auto* pad = std::ranges::find(runtime::padButtonNames, usual); pad != std::end(runtime::padButtonNames))
        return KeyWords::tr(padTitles[pad - runtime::padButtonNames]);
    const auto* found = std::ranges::find_if(keyTitles, [&](const auto& each) { return usual == each.first; });
    return found == std::end(keyTitles) ? QString::fromStdString(usual).toUpper() : KeyWords::tr(found->second);
}

std::vector<std::string> keysWithTitles()
{
    std::vector<std::string> names;
    for (const auto& [name, title] : keyTitles)
        names.emplace_back(name);
    return names;
}

} // namespace footlight::views

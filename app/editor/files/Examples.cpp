#include "app/editor/files/Examples.h"

#include "model/storage/Installation.h"
#include "views/common/PanelParts.h"

#include <QCoreApplication>

namespace footlight::app {

namespace {

class ExampleWords {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::ExampleWords)

public:
    static std::vector<Example> known()
    {
        return {{"monster", tr("Monster"), tr("Catch flies with a tongue")},
                {"arcade", tr("Arcade"), tr("Keys, lives and a clock")},
                {"platformer", tr("Platformer"), tr("Two levels to run through")},
                {"toys", tr("Toy Shelf"), tr("Physics to throw about")},
                {"quiz", tr("Quiz"), tr("Drag, drop and score")},
                {"cartoon", tr("Cartoon"), tr("Tweens and sound")},
                {"storybook", tr("Storybook"), tr("A tale in two languages")},
                {"kiosk", tr("Kiosk"), tr("Buttons and scenes")},
                {"inks", tr("Inks and Transitions"), tr("Ways to mix pictures")},
                {"ogle", tr("Ogle Eyes"), tr("Eyes that follow you")}};
    }
};

} // namespace

QDir examplesFolder()
{
    return {storage::sharedPath("examples")};
}

std::vector<Example> examples()
{
    QStringList names = examplesFolder().entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    std::vector<Example> found = ExampleWords::known();
    std::erase_if(found, [&](const Example& example) { return !names.removeOne(example.name); });
    for (const QString& name : std::as_const(names))
        found.push_back({name, exampleTitle(name)});
    return found;
}

QString exampleTitle(const QString& name)
{
    const std::vector<Example> known = ExampleWords::known();
    const auto found = std::ranges::find(known, name, &Example::name);
    return found == known.end() ? views::capitalized(name) : found->title;
}

} // namespace footlight::app

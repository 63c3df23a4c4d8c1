#include "views/form/PropertyTable.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

class MovieTable {
    Q_DECLARE_TR_FUNCTIONS(MovieTable)

public:
    /// There is only one movie, so it needs no id.
    using Item = std::monostate;

    static PropertyTable<Item> rows()
    {
        return {
            setting(
                &movie::Settings::stageSize,
                withFormat(makeSpec("stageSize", tr("Stage size"), PropertyKind::Point, tr("In pixels.")), sizeFormat)),
            setting(&movie::Settings::stageColor,
                    makeSpec("stageColor", tr("Stage color"), PropertyKind::Color, tr("Shows behind every sprite."))),
            setting(&movie::Settings::tempo,
                    makeSpec("tempo", tr("Tempo"), PropertyKind::Integer, tr("Frames a second."))),
        };
    }

private:
    template <typename T>
    static PropertyRow<Item> setting(T movie::Settings::* field, PropertySpec spec)
    {
        const movie::Settings initial;
        spec.defaultValue = toLiteral(initial.*field);
        return {std::move(spec),
                [field](const movie::Movie& movie, Item) { return toLiteral(movie.settings().*field); },
                [field](const movie::Movie& movie, Item, const Literal& value) {
                    movie::Settings settings = movie.settings();
                    settings.*field = fromLiteral<T>(value);
                    return movie.withSettings(std::move(settings));
                }};
    }
};

} // namespace

Subject movieSubject()
{
    return tableSubject(MovieTable::rows(), {MovieTable::Item{}});
}

} // namespace footlight::views

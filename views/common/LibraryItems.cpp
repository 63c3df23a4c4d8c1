#include "views/common/LibraryItems.h"

#include "model/media/Import.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace footlight::views {

namespace {

struct KnownCategory {
    const char* name;
    const char* icon;
    QRgb color;
};

/// In the order that they are listed.
constexpr KnownCategory knownCategories[] = {
    {"Animation", "category-animation", 0xf2994a},
    {"Dragging", "hand", 0x2db5a8},
    {"Rollovers", "category-rollovers", 0xe66ab0},
    {"Buttons", "button", 0x4a90f0},
    {"Navigation", "category-navigation", 0x58b957},
    {"Sound", "sound", 0xe0b72c},
    {"Text", "text", 0x3cb8e8},
    {"Game", "category-game", 0xee5d5d},
    {"Interaction", "category-interaction", 0x9a72f2},
    {"Pictures", "bitmap", 0x8a8f9c},
    {"Sounds", "category-sounds", 0x8a8f9c},
};

void addItemsIn(const QString& folder, const QString& category, std::vector<LibraryItem>& items)
{
    const auto first = std::ssize(items);
    for (const MemberType type : {MemberType::Script, MemberType::Bitmap, MemberType::Sound}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(media::importPatterns(type), QDir::Files))
            items.push_back({category, file.completeBaseName(), file.filePath(), type});
    }
    std::ranges::stable_sort(items.begin() + first, items.end(), {},
                             [](const LibraryItem& item) { return item.name.toCaseFolded(); });
}

const std::vector<LibraryItem>& builtInItems()
{
    static const std::vector<LibraryItem> all = [] {
        const QDir root(QStringLiteral(":/library"));
        QStringList categories;
        for (const KnownCategory& known : knownCategories)
            categories.append(QLatin1String(known.name));
        categories += root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        categories.removeDuplicates();
        std::vector<LibraryItem> items;
        for (const QString& category : std::as_const(categories))
            addItemsIn(root.filePath(category), category, items);
        return items;
    }();
    return all;
}

} // namespace

std::vector<LibraryItem> libraryItems()
{
    std::vector<LibraryItem> items = personalItems();
    items.insert(items.end(), builtInItems().begin(), builtInItems().end());
    return items;
}

std::vector<LibraryItem> personalItems()
{
    std::vector<LibraryItem> items;
    addItemsIn(personalFolder(), personalCategory(), items);
    return items;
}

std::optional<LibraryItem> libraryItemNamed(const QString& name, MemberType type)
{
    const auto among = [&](const std::vector<LibraryItem>& items) -> std::optional<LibraryItem> {
        const auto found = std::ranges::find_if(items, [&](const LibraryItem& item) {
            return item.type == type && item.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == items.end() ? std::nullopt : std::optional(*found);
    };
    const std::optional<LibraryItem> builtIn = among(builtInItems());
    return builtIn ? builtIn : among(personalItems());
}

QString personalCategory()
{
    return QCoreApplication::translate("LibraryItems", "My Library");
}

QString personalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/My Library");
}

QString categoryTitle(const QString& category)
{
    return QCoreApplication::translate("LibraryCategory", qUtf8Printable(category));
}

CategoryLook categoryLook(const QString& category)
{
    for (const KnownCategory& known : knownCategories) {
        if (category == QLatin1String(known.name))
            return {QLatin1String(known.icon), QColor(known.color)};
    }
    return {QLatin1String(category == personalCategory() ? "category-personal" : "behavior"), QColor(0xb08a5e)};
}

} // namespace footlight::views

#include "dialogs/LanguageTable.h"

#include "model/media/MediaCache.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/cast/Translating.h"
#include "model/runtime/checks/TranslationFaults.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace footlight::dialogs {

namespace {

std::vector<LanguageTable::Row> languageRowsOf(const movie::Movie& movie)
{
    std::vector<LanguageTable::Row> rows;
    std::set<std::string> listed;
    for (runtime::Wording& wording : runtime::wordingsOf(movie)) {
        listed.insert(wording.source);
        rows.push_back({std::move(wording)});
    }
    std::set<MemberId> versions;
    for (const movie::Member* member : movie.members()) {
        for (const auto& [language, version] : member->versions)
            versions.insert(version);
    }
    for (const movie::Member* member : movie.members()) {
        if (movie::takesVersions(*member) && (!versions.contains(member->id) || !member->versions.empty()))
            rows.push_back({.member = member->id});
    }
    for (const movie::Language& language : movie.settings().languages) {
        for (const auto& [source, words] : language.words) {
            if (listed.insert(source).second)
                rows.push_back({{source}});
        }
    }
    return rows;
}

/// Its runs of three letters, by which texts can be compared in any script.
QSet<QString> letterTriplesOf(const std::string& source)
{
    static const QRegularExpression tags(QStringLiteral("</?\\d+>"));
    const QString words = u' ' + QString::fromStdString(source).remove(tags).toCaseFolded() + u' ';
    QSet<QString> triples;
    for (qsizetype at = 0; at + 3 <= words.size(); ++at)
        triples.insert(words.mid(at, 3));
    return triples;
}

QColor quietTextColor()
{
    return QApplication::palette().color(QPalette::PlaceholderText);
}

} // namespace

LanguageTable::LanguageTable(views::Document& document, media::MediaCache& media, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_media(media)
{
    constexpr int settlingTime = 200;
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &LanguageTable::refresh);
    connect(&document, &views::Document::changed, this, [this] { m_settling.start(settlingTime); });
    connect(&document, &views::Document::wasReset, this, &LanguageTable::refresh);
    refresh();
}

void LanguageTable::refresh()
{
    m_settling.stop();
    movie::Movie movie = m_document.wholeSettledMovie();
    std::vector<Row> rows = languageRowsOf(movie);
    const bool keepsShape = movie.settings().languages.size() == m_movie.settings().languages.size()
                            && std::ranges::equal(rows, m_rows, [](const Row& one, const Row& other) {
                                   return one.member == other.member && one.wording.source == other.wording.source;
                               });
    if (!keepsShape)
        beginResetModel();
    m_movie = std::move(movie);
    m_rows = std::move(rows);
    m_troubles.clear();
    m_earlier.clear();
    m_missing.assign(columnCount(), 0);
    for (int column = 1; languageAt(column); ++column) {
        for (int row = 0; row < rowCount(); ++row)
            m_missing[column] += isMissing(row, *languageAt(column)) ? 1 : 0;
    }
    if (!keepsShape)
        return endResetModel();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

const movie::Language* LanguageTable::languageAt(int column) const
{
    const std::vector<movie::Language>& languages = m_movie.settings().languages;
    return column > 0 && column < std::ssize(languages) ? &languages[column] : nullptr;
}

bool LanguageTable::isMissing(int row, const movie::Language& language) const
{
    const runtime::Wording& wording = m_rows[row].wording;
    return !movie::translationOf(language, wording.source) && runtime::needsTranslation(m_movie, wording, language);
}

QString LanguageTable::troubleAt(const QModelIndex& index) const
{
    const movie::Language* language = languageAt(index.column());
    if (!language)
        return {};
    const Row& row = m_rows[index.row()];
    if (const movie::Member* member = m_movie.member(row.member))
        return member->versions.contains(language->name) && !movie::versionOf(m_movie, *member, language->name)
                   ? tr("This version is missing from the Cast, so the original is used.")
                   : QString();
    if (isMissing(index.row(), *language))
        return tr("There is no translation yet, so the original is shown.");
    const auto [known, isNew] = m_troubles.try_emplace({index.row(), index.column()});
    if (const std::string* words
        = isNew && !row.isUnused() ? movie::translationOf(*language, row.wording.source) : nullptr) {
        if (const std::string fault = runtime::faultOfTranslation(m_movie, row.wording, *words, &m_media);
            !fault.empty())
            known->second = tr("The translation %1.").arg(QString::fromStdString(fault));
    }
    return known->second;
}

QString LanguageTable::earlierTranslation(const QModelIndex& index) const
{
    const auto [known, isNew] = m_earlier.try_emplace({index.row(), index.column()});
    if (!isNew || !m_rows.back().isUnused() || !isMissing(index.row(), *languageAt(index.column())))
        return known->second;
    const QSet<QString> triples = letterTriplesOf(m_rows[index.row()].wording.source);
    double best = 0.5;
    for (const Row& row : m_rows | std::views::reverse | std::views::take_while(&Row::isUnused)) {
        const std::string* words = movie::translationOf(*languageAt(index.column()), row.wording.source);
        QSet<QString> others = words ? letterTriplesOf(row.wording.source) : QSet<QString>();
        const auto total = static_cast<double>(triples.size() + others.size());
        if (const double likeness = 2.0 * static_cast<double>(others.intersect(triples).size()) / total;
            likeness > best) {
            best = likeness;
            known->second = QString::fromStdString(*words);
        }
    }
    return known->second;
}

int LanguageTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int LanguageTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : std::max(static_cast<int>(m_movie.settings().languages.size()), 1) + 1;
}

QVariant LanguageTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= std::ssize(m_missing))
        return {};
    if (section == columnCount() - 1)
        return tr("Used in");
    if (m_movie.settings().languages.empty())
        return tr("Original");
    const QString name = QString::fromStdString(m_movie.settings().languages[section].name);
    if (section == 0)
        return tr("%1 (original)").arg(name);
    return m_missing[section] > 0 ? tr("%1 (%2 missing)").arg(name, QString::number(m_missing[section])) : name;
}

Qt::ItemFlags LanguageTable::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, languageAt(index.column()) != nullptr);
}

QVariant LanguageTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    if (index.column() == columnCount() - 1) {
        if (role != Qt::DisplayRole)
            return role == Qt::ForegroundRole ? quietTextColor() : QVariant();
        if (row.member)
            return views::kindName(*m_movie.member(row.member));
        return row.isUnused() ? tr("No longer used")
                              : QString::fromStdString(runtime::placesInWords(m_movie, row.wording));
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) {
        const QString trouble = troubleAt(index);
        return role == Qt::ToolTipRole && !trouble.isEmpty() ? views::plainToolTip(trouble) : trouble;
    }
    if (role == Qt::BackgroundRole) {
        QColor wash = views::warningColor;
        wash.setAlpha(40);
        return troubleAt(index).isEmpty() ? QVariant() : wash;
    }
    return row.member ? memberData(index, role) : textData(index, role);
}

QVariant LanguageTable::textData(const QModelIndex& index, int role) const
{
    const Row& row = m_rows[index.row()];
    const movie::Language* language = languageAt(index.column());
    const std::string* words = language ? movie::translationOf(*language, row.wording.source) : &row.wording.source;
    if (role == Qt::ForegroundRole)
        return !words || row.isUnused() ? quietTextColor() : QVariant();
    if (role == Qt::DecorationRole)
        return words && !troubleAt(index).isEmpty() ? views::icon(QStringLiteral("warning")) : QVariant();
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (words)
        return QString::fromStdString(*words);
    const QString earlier = earlierTranslation(index);
    if (role == Qt::EditRole || !isMissing(index.row(), *language))
        return earlier;
    return earlier.isEmpty() ? tr("Missing") : tr("Was: %1").arg(earlier);
}

QVariant LanguageTable::memberData(const QModelIndex& index, int role) const
{
    const movie::Member& member = *m_movie.member(m_rows[index.row()].member);
    const movie::Language* language = languageAt(index.column());
    const movie::Member* shown = language ? movie::versionOf(m_movie, member, language->name) : &member;
    switch (role) {
    case Qt::DisplayRole:
        return shown ? views::memberTitle(m_movie, shown->id) : tr("The same");
    case Qt::EditRole:
        return shown ? shown->id.value : 0U;
    case Qt::DecorationRole:
        return shown ? views::memberIcon(m_movie, shown->id, m_media) : QVariant();
    case Qt::ForegroundRole:
        return shown ? QVariant() : quietTextColor();
    default:
        return {};
    }
}

bool LanguageTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !languageAt(index.column()))
        return false;
    const Row& row = m_rows[index.row()];
    const movie::Translation translation{index.column(), row.wording.source,
                                         value.toString().trimmed().isEmpty() ? "" : value.toString().toStdString()};
    const movie::Movie& movie = m_document.settle();
    const bool isDone = row.member
                            ? m_document.apply(tr("Choose Version"),
                                               movie::setVersion(movie, row.member, index.column(), {value.toUInt()}))
                            : m_document.apply(tr("Translate"), movie::setTranslations(movie, {&translation, 1}));
    // Not at once, because the rows may change, and the view is still closing its editor.
    m_settling.start(0);
    return isDone;
}

} // namespace footlight::dialogs

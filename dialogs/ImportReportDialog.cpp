#include "dialogs/ImportReportDialog.h"

#include "model/director/Charset.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace footlight::dialogs {

namespace {

/// A tree measures its rows as if they were endlessly wide, and so would leave no room for a second line.
class WrappingRows : public QStyledItemDelegate {
public:
    explicit WrappingRows(QTreeView& tree)
        : QStyledItemDelegate(&tree)
        , m_tree(tree)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem narrow = option;
        if (index.parent().isValid()) {
            const int indent = index.column() == 0 ? 2 * m_tree.indentation() : 0;
            narrow.rect = {0, 0, std::max(m_tree.columnWidth(index.column()) - indent, 40), 1};
        }
        return QStyledItemDelegate::sizeHint(narrow, index);
    }

private:
    const QTreeView& m_tree;
};

} // namespace

ImportReportDialog::ImportReportDialog(const QString& fileName, const director::Imported& imported,
                                       const QByteArray& encoding, QWidget* parent)
    : QDialog(parent)
    , m_notes(imported.notes)
    , m_list(new QTreeWidget(this))
{
    setObjectName("importReport");
    setWindowTitle(tr("Import Report"));
    QLabel* heading = views::wrappingLabel("importHeading", this);
    views::embolden(heading);
    heading->setText(tr("“%1” was made with %2").arg(fileName, QString::fromStdString(imported.origin)));
    QLabel* summary = views::noteLabel("importSummary", this);
    const QString counts
        = tr("Cast members: %1. Frames: %2. The Director file stays as it is; Save makes a Footlight movie.")
              .arg(imported.movie.members().size())
              .arg(imported.movie.score().lastFrame());
    summary->setText(counts + u' ' + (m_notes.empty() ? tr("Nothing was left out.") : tr("Click a row to go there.")));
    listNotes();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* copy = buttons->addButton(tr("Cop&y Report"), QDialogButtonBox::ActionRole);
    copy->setVisible(!m_notes.empty());
    connect(copy, &QPushButton::clicked, this, [this] {
        std::string text;
        for (const director::Note& note : m_notes)
            text += toString(note) + '\n';
        QApplication::clipboard()->setText(QString::fromStdString(text));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(heading);
    column->addWidget(summary);
    column->addWidget(m_list, 1);
    column->addLayout(makeEncodingRow(encoding));
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    buttons->button(QDialogButtonBox::Close)->setFocus();
    resize(m_notes.empty() ? QSize(560, 170) : QSize(780, 440));
}

void ImportReportDialog::listNotes()
{
    // In the order of Note::Kind.
    const std::pair<QString, const char*> kinds[] = {{tr("Damaged (%1)"), "error"},
                                                     {tr("Missing (%1)"), "error"},
                                                     {tr("Scripts that need work (%1)"), "warning"},
                                                     {tr("Not imported (%1)"), "warning"},
                                                     {tr("Approximated (%1)"), "help"}};
    m_list->setAccessibleName(tr("Differences from the Director file"));
    m_list->setHeaderLabels({tr("Where"), tr("What")});
    m_list->header()->resizeSection(0, 260);
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new WrappingRows(*m_list));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(m_list->header(), &QHeaderView::sectionResized, m_list, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    m_list->setVisible(!m_notes.empty());
    std::map<director::Note::Kind, QTreeWidgetItem*> groups;
    for (int index = 0; index < std::ssize(m_notes); ++index) {
        const director::Note& note = m_notes[index];
        const auto& [title, icon] = kinds[static_cast<int>(note.kind)];
        QTreeWidgetItem*& group = groups[note.kind];
        if (!group) {
            group = new QTreeWidgetItem(m_list);
            group->setText(0, title.arg(std::ranges::count(m_notes, note.kind, &director::Note::kind)));
            group->setIcon(0, views::icon(icon));
            group->setFirstColumnSpanned(true);
        }
        const QString subject = views::capitalized(QString::fromStdString(note.subject));
        auto* row = new QTreeWidgetItem(
            group, {note.line > 0 ? tr("%1, line %2").arg(subject, QString::number(note.line)) : subject,
                    views::capitalized(QString::fromStdString(note.message))});

        row->setData(0, Qt::UserRole, index);
    }
    m_list->expandAll();
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row && row->parent())
            emit noteChosen(m_notes[row->data(0, Qt::UserRole).toInt()]);
    });
}

QLayout* ImportReportDialog::makeEncodingRow(const QByteArray& encoding)
{
    const std::pair<QString, QByteArray> encodings[] = {
        {tr("Western, Macintosh"), "macintosh"},
        {tr("Western, Windows"), "windows-1252"},
        {tr("Central European, Macintosh"), "x-mac-centraleurroman"},
        {tr("Central European, Windows"), "windows-1250"},
        {tr("Cyrillic, Macintosh"), "x-mac-cyrillic"},
        {tr("Cyrillic, Windows"), "windows-1251"},
        {tr("Greek"), "windows-1253"},
        {tr("Turkish"), "windows-1254"},
        {tr("Hebrew"), "windows-1255"},
        {tr("Arabic"), "windows-1256"},
        {tr("Japanese"), "Shift_JIS"},
        {tr("Korean"), "EUC-KR"},
        {tr("Simplified Chinese"), "GBK"},
        {tr("Traditional Chinese"), "Big5"},
        {tr("Unicode"), "UTF-8"},
    };
    auto* menu = new QComboBox(this);
    menu->setObjectName("importEncoding");
    menu->addItem(tr("As the file says"), QByteArray());
    for (const auto& [title, name] : encodings) {
        if (director::isKnownEncoding(name))
            menu->addItem(title, name);
    }
    menu->setCurrentIndex(std::max(menu->findData(encoding), 0));
    auto* label = new QLabel(tr("If the letters look wrong, read the &text as:"), this);
    label->setBuddy(menu);
    auto* again = new QPushButton(tr("&Import Again"), this);
    again->setObjectName("importAgain");
    connect(again, &QPushButton::clicked, this,
            [this, menu] { emit encodingChosen(menu->currentData().toByteArray()); });
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(menu, 1);
    row->addWidget(again);
    return row;
}

} // namespace footlight::dialogs

#include "dialogs/LanguageWindow.h"

#include "dialogs/LanguageCells.h"
#include "dialogs/LanguageFilter.h"
#include "dialogs/LanguagePreview.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/cast/Translating.h"
#include "model/runtime/checks/Problems.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>

namespace footlight::dialogs {

namespace {

QPushButton* languageButton(const QString& text, const char* name, QWidget* parent)
{
    auto* button = new QPushButton(text, parent);
    button->setObjectName(QLatin1String(name));
    button->setAutoDefault(false);
    return button;
}

/// The span of the movie's own score in which a player first meets the row's text or member. Null for none.
const movie::Span* firstSpanOfRow(const movie::Movie& movie, const LanguageTable::Row& row)
{
    const runtime::WordingUse use = row.wording.uses.empty() ? runtime::WordingUse() : row.wording.uses.front();
    if (!row.member && !use.clip)
        return movie.span(use.span);
    const movie::Span* first = nullptr;
    for (const movie::Span* span : movie.score().spans()) {
        const bool showsIt = row.member ? span->memberAt(span->start) == row.member
                                        : movie::clipsWithin(movie, *span).contains(use.clip);
        if (showsIt && (!first || span->start < first->start))
            first = span;
    }
    return first;
}

} // namespace

LanguageWindow::LanguageWindow(views::Document& document, media::MediaCache& media, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_flows(document, *this)
    , m_table(new LanguageTable(document, media, this))
    , m_filter(new LanguageFilter(*m_table, this))
    , m_preview(new LanguagePreview(media, this))
{
    setObjectName(QStringLiteral("languageWindow"));
    setWindowTitle(tr("Languages"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* whole = new QVBoxLayout(this);
    whole->addLayout(makeTopRow());
    auto* sides = new QSplitter(this);
    sides->addWidget(makeTableSide());
    sides->addWidget(makePreviewSide());
    sides->setStretchFactor(0, 1);
    sides->setCollapsible(0, false);
    whole->addWidget(sides, 1);
    addCellActions();

    connect(m_table, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_cellBeforeReset = {m_view->currentIndex().column(), m_view->currentIndex().row()}; });
    connect(m_filter, &QAbstractItemModel::modelReset, this, [this] {
        m_view->setCurrentIndex(
            m_filter->index(std::clamp(m_cellBeforeReset.y(), 0, std::max(m_filter->rowCount() - 1, 0)),
                            std::clamp(m_cellBeforeReset.x(), 1, m_filter->columnCount() - 1)));
        showLanguages();
    });
    connect(m_table, &QAbstractItemModel::headerDataChanged, this, &LanguageWindow::showLanguages);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &LanguageWindow::showPresentCell);

    resize(fontMetrics().averageCharWidth() * 160, fontMetrics().height() * 36);
    m_view->setCurrentIndex(m_filter->index(0, m_table->languageAt(1) ? 1 : 0));
    m_view->setFocus();
    showLanguages();
}

QLayout* LanguageWindow::makeTopRow()
{
    QPushButton* add = languageButton(tr("&Add Language…"), "addLanguage", this);
    add->setIcon(views::icon(QStringLiteral("add")));
    connect(add, &QPushButton::clicked, this, [this] { m_flows.addLanguage(); });

    QPushButton* change = languageButton(tr("&Rename or Remove"), "changeLanguages", this);
    auto* menu = new QMenu(change);
    change->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillLanguageMenu(*menu); });

    m_start = new QComboBox(this);
    m_start->setObjectName(QStringLiteral("startLanguage"));
    m_start->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_start->setToolTip(tr("The language that the movie begins in, also when you press Play."));
    connect(m_start, &QComboBox::activated, this, [this](int language) {
        m_document.apply(tr("Change Starting Language"), movie::setStartLanguage(m_document.settle(), language));
    });
    auto* startLabel = new QLabel(tr("&Starts in:"), this);
    startLabel->setBuddy(m_start);

    QPushButton* write = languageButton(tr("&Export CSV…"), "exportLanguages", this);
    write->setToolTip(tr("Saves the texts as a file that translators can fill in with any spreadsheet."));
    connect(write, &QPushButton::clicked, this, [this] { m_flows.exportSheet(); });
    QPushButton* read = languageButton(tr("&Import CSV…"), "importLanguages", this);
    read->setToolTip(tr("Takes the translations from a file that has come back."));
    connect(read, &QPushButton::clicked, this, [this] { m_flows.importSheet(); });

    m_needLanguages = {change, startLabel, m_start, write, read};
    auto* row = new QHBoxLayout;
    row->addWidget(add);
    row->addWidget(change);
    row->addSpacing(12);
    row->addWidget(startLabel);
    row->addWidget(m_start);
    row->addStretch();
    row->addWidget(write);
    row->addWidget(read);
    return row;
}

QWidget* LanguageWindow::makeTableSide()
{
    auto* side = new QWidget(this);
    m_search = views::searchBox(tr("Search"), QStringLiteral("languageSearch"), side);
    m_shown = new QComboBox(side);
    m_shown->setObjectName(QStringLiteral("languageRows"));
    m_shown->setAccessibleName(tr("Rows to show"));
    m_shown->addItems({tr("Everything"), tr("Texts"), tr("Missing or faulty"), tr("Pictures, sounds and videos"),
                       tr("No longer used")});
    connect(m_search, &QLineEdit::textChanged, this, &LanguageWindow::applyFilter);
    connect(m_shown, &QComboBox::currentIndexChanged, this, &LanguageWindow::applyFilter);

    m_view = new QTableView(side);
    m_view->setObjectName(QStringLiteral("languageTable"));
    m_view->setAccessibleName(tr("Translations"));
    m_view->setModel(m_filter);
    m_view->setIconSize({24, 24});
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setEditTriggers(m_view->editTriggers() | QAbstractItemView::SelectedClicked);
    m_view->verticalHeader()->hide();
    QHeaderView* header = m_view->horizontalHeader();
    header->setMinimumSectionSize(fontMetrics().averageCharWidth() * 26);
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    connect(header, &QHeaderView::sectionResized, this, &LanguageWindow::fitRowsInView, Qt::QueuedConnection);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &LanguageWindow::fitRowsInView);
    connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, this, &LanguageWindow::fitRowsInView,
            Qt::QueuedConnection);

    auto* cells = new LanguageCells(*m_table, *m_filter, m_view);
    m_view->setItemDelegate(cells);
    connect(cells, &LanguageCells::entered, this, [this] {
        if (const QModelIndex below = m_view->currentIndex().siblingAtRow(m_view->currentIndex().row() + 1);
            below.isValid())
            m_view->setCurrentIndex(below);
    });
    connect(
        cells, &LanguageCells::fileWanted, this,
        [this] {
            if (const QModelIndex cell = presentCell(); cell.isValid())
                m_flows.importVersion(m_table->row(cell.row()).member, cell.column());
        },
        Qt::QueuedConnection);

    auto* choices = new QHBoxLayout;
    choices->addWidget(m_search, 1);
    choices->addWidget(m_shown);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addLayout(choices);
    column->addWidget(m_view, 1);
    return side;
}

QWidget* LanguageWindow::makePreviewSide()
{
    auto* side = new QWidget(this);
    m_trouble = views::problemLabel(QStringLiteral("languageTrouble"), side);
    m_note = views::noteLabel(QStringLiteral("languageNote"), side);
    m_original = new QPlainTextEdit(side);
    m_original->setObjectName(QStringLiteral("wholeOriginal"));
    m_original->setAccessibleName(tr("The whole original"));
    m_original->setReadOnly(true);
    m_original->setTabChangesFocus(true);
    // Scrolling it must not close the cell that is being typed in.
    m_original->setFocusPolicy(Qt::TabFocus);
    m_showPlace = languageButton(tr("Show &Where It Is Used"), "showLanguagePlace", side);
    connect(m_showPlace, &QPushButton::clicked, this, &LanguageWindow::showPlace);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(m_preview);
    column->addWidget(m_original, 100);
    column->addWidget(m_showPlace, 0, Qt::AlignLeft);
    column->addWidget(m_trouble);
    column->addWidget(m_note);
    column->addStretch(1);
    return side;
}

void LanguageWindow::addCellActions()
{
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* keep = m_view->addAction(tr("&Keep the Original’s Words"), this,
                                      [this] { fillSelected(tr("Keep the Original’s Words"), true); });
    keep->setObjectName(QStringLiteral("keepOriginal"));
    QAction* clear = m_view->addAction(tr("C&lear"), QKeySequence::Delete, this,
                                       [this] { fillSelected(tr("Clear Translations"), false); });
    clear->setObjectName(QStringLiteral("clearTranslations"));
    clear->setShortcutContext(Qt::WidgetShortcut);

    // The editor's own shortcuts do not reach a window of its own.
    for (const auto& [key, step] :
         {std::pair{QKeySequence::Undo, &views::Document::undo}, {QKeySequence::Redo, &views::Document::redo}}) {
        auto* action = new QAction(this);
        action->setShortcuts(key);
        connect(action, &QAction::triggered, &m_document, step);
        addAction(action);
    }
}

void LanguageWindow::fillLanguageMenu(QMenu& menu)
{
    menu.clear();
    const std::vector<movie::Language> languages = m_document.movie().settings().languages;
    const auto nameOf = [&](int index) { return views::plainMenuText(QString::fromStdString(languages[index].name)); };
    for (int index = 0; index < std::ssize(languages); ++index)
        menu.addAction(tr("Rename %1…").arg(nameOf(index)), this, [this, index] { m_flows.renameLanguage(index); });
    menu.addSeparator();
    for (int index = 1; index < std::ssize(languages); ++index) {
        menu.addAction(tr("Remove %1").arg(nameOf(index)), this, [this, index] {
            m_document.apply(tr("Remove Language"), movie::removeLanguage(m_document.settle(), index));
        });
    }
}

void LanguageWindow::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_view->hasFocus() && m_view->currentIndex().flags().testFlag(Qt::ItemIsEditable))
        m_view->edit(m_view->currentIndex());
    else
        QDialog::keyPressEvent(event);
}

void LanguageWindow::goTo(const runtime::LanguageCell& cell)
{
    m_table->refresh();
    m_search->clear();
    m_shown->setCurrentIndex(0);
    const movie::Settings& settings = m_table->movie().settings();
    const movie::Language* language = movie::findLanguage(settings, cell.language);
    for (int row = 0; language && row < m_table->rowCount(); ++row) {
        if (m_table->row(row).member == cell.member && m_table->row(row).wording.source == cell.source)
            m_view->setCurrentIndex(
                m_filter->mapFromSource(m_table->index(row, static_cast<int>(language - settings.languages.data()))));
    }
    m_view->setFocus();
}

QModelIndex LanguageWindow::presentCell() const
{
    return m_filter->mapToSource(m_view->currentIndex());
}

void LanguageWindow::showLanguages()
{
    const movie::Settings& settings = m_table->movie().settings();
    m_start->clear();
    for (const movie::Language& language : settings.languages) {
        m_start->addItem(QString::fromStdString(language.name));
        if (&language == movie::languageToPlay(settings))
            m_start->setCurrentIndex(m_start->count() - 1);
    }
    for (QWidget* widget : std::as_const(m_needLanguages))
        widget->setEnabled(!settings.languages.empty());
    fitRowsInView();
    showPresentCell();
}

void LanguageWindow::showPresentCell()
{
    const movie::Movie& movie = m_table->movie();
    const QModelIndex cell = presentCell();
    const LanguageTable::Row row = cell.isValid() ? m_table->row(cell.row()) : LanguageTable::Row();
    const movie::Span* span = firstSpanOfRow(movie, row);
    const movie::Language* language = m_table->languageAt(cell.column());
    // By its middle keyframe a sprite has faded or flown in, and has not gone out again.
    const Frame frame
        = span ? span->start + span->keyframes[span->keyframes.size() / 2].offset : m_document.movieFrame();
    m_preview->showFrame(movie, language ? language->name : "", frame, span ? span->id : SpanId());
    constexpr int mostInRow = 160;
    const QString original = QString::fromStdString(row.wording.source);
    const bool isLong = original.size() > mostInRow || original.count(u'\n') > 3;
    if (original != m_original->toPlainText())
        m_original->setPlainText(isLong ? original : QString());
    m_original->setVisible(isLong);
    m_preview->setMaximumHeight(isLong ? 8 * fontMetrics().height() : QWIDGETSIZE_MAX);
    m_showPlace->setEnabled(!row.isUnused());
    views::showOrHide(m_trouble, cell.isValid() ? m_table->troubleAt(cell) : QString());

    if (movie.settings().languages.empty())
        m_note->setText(tr("This movie has one language. Press Add Language to give it another."));
    else if (row.member)
        m_note->setText(tr("Double-click a language’s cell to choose what takes this member’s place there."));
    else if (cell.isValid() && row.isUnused())
        m_note->setText(
            tr("The movie no longer has this text. Its translations are kept until you select them and press Delete."));
    else
        m_note->setText(tr("Type in a cell, and press Enter. Shift+Enter begins a new line. Put tags such as <1> and "
                           "</1> around the words "
                           "that have that style or link, and leave names in {braces} as they are."));
}

void LanguageWindow::applyFilter()
{
    m_filter->show(static_cast<LanguageFilter::Shown>(m_shown->currentIndex()), m_search->text());
    fitRowsInView();
}

/// Only those, because measuring the rows of a long table takes a while.
void LanguageWindow::fitRowsInView()
{
    for (int row = std::max(m_view->rowAt(0), 0);
         row < m_filter->rowCount() && m_view->rowViewportPosition(row) < m_view->viewport()->height(); ++row)
        m_view->resizeRowToContents(row);
}

void LanguageWindow::fillSelected(const QString& title, bool keepsOriginal)
{
    Result<movie::Movie> edited = m_document.settle();
    std::vector<movie::Translation> translations;
    for (const QModelIndex& selected : m_view->selectionModel()->selectedIndexes()) {
        const LanguageTable::Row& row = m_table->row(m_filter->mapToSource(selected).row());
        if (!m_table->languageAt(selected.column()))
            continue;
        if (!row.member)
            translations.push_back({selected.column(), row.wording.source, keepsOriginal ? row.wording.source : ""});
        else if (edited)
            edited = movie::setVersion(*edited, row.member, selected.column(), {});
    }
    m_document.apply(title, edited ? movie::setTranslations(*edited, translations) : edited);
    m_table->refresh();
}

void LanguageWindow::showPlace()
{
    const QModelIndex cell = presentCell();
    if (!cell.isValid())
        return;
    const LanguageTable::Row row = m_table->row(cell.row());
    const runtime::WordingUse use
        = row.wording.uses.empty() ? runtime::WordingUse{.member = row.member} : row.wording.uses.front();
    if (use.kind == runtime::WordingUse::Kind::Script) {
        emit scriptRequested(use.member, use.number, 1);
        return;
    }
    m_document.closeClips();
    if (use.clip)
        m_document.openClip(use.clip);
    if (const movie::Span* span
        = row.member ? firstSpanOfRow(m_document.movie(), row) : m_document.movie().span(use.span)) {
        const SpanId id = span->id;
        m_document.setFrame(std::clamp(m_document.frame(), span->start, span->end));
        m_document.select({.spans = {id}});
    } else {
        m_document.select({.members = {use.member}});
    }
    emit placeReached();
}

} // namespace footlight::dialogs

#include "views/script/FindPanel.h"

#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/script/CodeEdit.h"
#include "views/script/CodeLines.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace footlight::views {

namespace {

constexpr std::size_t mostListedHits = 500;
constexpr std::size_t longestListedLine = 240;

std::size_t countOfHits(const std::vector<ScriptHits>& hits)
{
    std::size_t count = 0;
    for (const ScriptHits& each : hits)
        count += each.ranges.size();
    return count;
}

QString lineAround(std::string_view source, std::size_t offset)
{
    const std::size_t start = source.substr(0, offset).rfind('\n') + 1;
    const std::string_view rest = source.substr(start, longestListedLine);
    return QString::fromUtf8(QByteArrayView(rest.substr(0, rest.find('\n')))).trimmed();
}

} // namespace

FindPanel::FindPanel(Document& document, CodeEdit& code, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_code(code)
    , m_text(searchBox(tr("Find"), QStringLiteral("findText"), this))
    , m_replacement(new QLineEdit(this))
    , m_matchCase(new QCheckBox(tr("Case"), this))
    , m_wholeWord(new QCheckBox(tr("Whole word"), this))
    , m_everywhere(new QCheckBox(tr("All scripts"), this))
    , m_count(noteLabel(QStringLiteral("findCount"), this))
    , m_results(new QTreeWidget(this))
{
    setObjectName(QStringLiteral("findPanel"));
    layOut();
    hide();
    for (QWidget* watched : std::initializer_list<QWidget*>{m_text, m_replacement, &code})
        watched->installEventFilter(this);
    connect(m_text, &QLineEdit::textChanged, this, &FindPanel::refresh);
    connect(m_text, &QLineEdit::textEdited, this, [this] {
        if (!m_everywhere->isChecked())
            step(false, selectedRange().begin);
    });
    for (const QCheckBox* option : {m_matchCase, m_wholeWord, m_everywhere})
        connect(option, &QCheckBox::toggled, this, &FindPanel::refresh);
    connect(m_results, &QTreeWidget::currentItemChanged, this, &FindPanel::openResult);
    connect(m_results, &QTreeWidget::itemClicked, this, &FindPanel::openResult);
    connect(m_results, &QTreeWidget::itemActivated, &code, qOverload<>(&QWidget::setFocus));
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (!diff.members.empty())
            refresh();
    });
}

void FindPanel::layOut()
{
    m_replacement->setObjectName(QStringLiteral("replaceText"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(m_replacement->placeholderText());
    m_matchCase->setObjectName(QStringLiteral("findCase"));
    m_matchCase->setToolTip(tr("Tell capitals from small letters"));
    m_wholeWord->setObjectName(QStringLiteral("findWholeWord"));
    m_everywhere->setObjectName(QStringLiteral("findEverywhere"));
    m_count->setWordWrap(false);
    m_results->setObjectName(QStringLiteral("findResults"));
    m_results->setAccessibleName(tr("Matches"));
    m_results->setColumnCount(3);
    m_results->setHeaderHidden(true);
    m_results->setRootIsDecorated(false);
    m_results->setUniformRowHeights(true);
    m_results->setFixedHeight(fontMetrics().lineSpacing() * 7);

    const auto wired = [this](QToolButton* button, void (FindPanel::*slot)()) {
        connect(button, &QToolButton::clicked, this, slot);
        return button;
    };
    auto* finding = new QHBoxLayout;
    finding->addWidget(
        wired(iconButton(QStringLiteral("up"), tr("Find Previous"), QStringLiteral("findPrevious"), this),
              &FindPanel::findPrevious));
    finding->addWidget(wired(iconButton(QStringLiteral("down"), tr("Find Next"), QStringLiteral("findNext"), this),
                             &FindPanel::findNext));
    for (QCheckBox* option : {m_matchCase, m_wholeWord, m_everywhere})
        finding->addWidget(option);
    finding->addWidget(wired(iconButton(QStringLiteral("close"), tr("Close"), QStringLiteral("closeFind"), this),
                             &FindPanel::dismiss));
    auto* replacing = new QHBoxLayout;
    for (QToolButton* button :
         {wired(textButton(tr("Replace"), QStringLiteral("replaceOne"), this), &FindPanel::replace),
          wired(textButton(tr("Replace All"), QStringLiteral("replaceAll"), this), &FindPanel::replaceAll)}) {
        button->setAutoRaise(false);
        replacing->addWidget(button);
    }
    replacing->addWidget(m_count, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_text, 0, 0);
    grid->addLayout(finding, 0, 1);
    grid->addWidget(m_replacement, 1, 0);
    grid->addLayout(replacing, 1, 1);
    grid->addWidget(m_results, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
}

void FindPanel::setScript(MemberId script)
{
    m_script = script;
    if (!m_everywhere->isChecked())
        refresh();
}

void FindPanel::begin(Task task)
{
    m_document.finishTyping();
    if (const QString selected = m_code.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_text->setText(selected);
    if (task != Task::Replace || !m_script)
        m_everywhere->setChecked(task == Task::FindEverywhere || !m_script);
    show();
    QLineEdit* box = task == Task::Replace && !m_text->text().isEmpty() ? m_replacement : m_text;
    box->setFocus();
    box->selectAll();
}

void FindPanel::dismiss()
{
    m_code.setFocus();
    hide();
}

lingo::TextQuery FindPanel::query() const
{
    return {m_text->text().toStdString(), m_matchCase->isChecked(), m_wholeWord->isChecked()};
}

std::vector<ScriptHits> FindPanel::hits() const
{
    return findInScripts(m_document.settledMovie(), query(),
                         m_everywhere->isChecked() ? std::nullopt : std::optional(m_script));
}

lingo::TextRange FindPanel::selectedRange() const
{
    const Excerpt all{m_code.document()->begin(), m_code.code().toStdString()};
    return {all.offsetOf(m_code.textCursor().selectionStart()), all.offsetOf(m_code.textCursor().selectionEnd())};
}

void FindPanel::refresh()
{
    m_code.setQuery(isVisible() ? query() : lingo::TextQuery());
    if (!isVisible())
        return;
    const std::vector<ScriptHits> found = hits();
    const std::size_t count = countOfHits(found);
    const QString matches = count == 0 ? tr("No matches") : count == 1 ? tr("1 match") : tr("%1 matches").arg(count);
    m_count->setText(m_text->text().isEmpty() ? QString()
                     : found.size() > 1       ? tr("%1 in %2 scripts").arg(matches).arg(found.size())
                                              : matches);
    listResults(m_everywhere->isChecked() ? found : std::vector<ScriptHits>());
}

void FindPanel::listResults(const std::vector<ScriptHits>& found)
{
    const QSignalBlocker quiet(m_results);
    m_results->clear();
    m_listed.clear();
    const QFont font = codeFont();
    QList<QTreeWidgetItem*> items;
    for (const ScriptHits& each : found) {
        const movie::Member& member = *m_document.settledMovie().member(each.script);
        const std::string_view source = member.script->contents();
        const QIcon picture = kindIcon(member);
        std::size_t counted = 0;
        std::ptrdiff_t line = 1;
        for (auto range = each.ranges.begin(); range != each.ranges.end() && m_listed.size() < mostListedHits;
             ++range) {
            line += std::ranges::count(lingo::TextRange{counted, range->begin}.in(source), '\n');
            counted = range->begin;
            items << new QTreeWidgetItem({QString::fromStdString(member.displayName()), QString::number(line),
                                          lineAround(source, range->begin)});
            items.last()->setIcon(0, picture);
            items.last()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            items.last()->setFont(2, font);
            m_listed.push_back({each.script, *range});
        }
    }
    if (const std::size_t more = countOfHits(found) - m_listed.size(); more > 0) {
        items << new QTreeWidgetItem({{}, {}, tr("%1 more are not listed.").arg(more)});
        items.last()->setFlags({});
    }
    m_results->addTopLevelItems(items);
    m_results->setColumnWidth(0, fontMetrics().averageCharWidth() * 26);
    m_results->setColumnWidth(1, fontMetrics().averageCharWidth() * 7);
    m_results->setVisible(m_everywhere->isChecked());
}

void FindPanel::openResult(const QTreeWidgetItem* item)
{
    const int row = item ? m_results->indexFromItem(item).row() : -1;
    if (row >= 0 && static_cast<std::size_t>(row) < m_listed.size())
        select(m_listed[row]);
}

void FindPanel::select(Hit hit)
{
    emit scriptWanted(hit.script);
    const Excerpt all{m_code.document()->begin(), m_code.code().toStdString()};
    if (hit.range.end <= all.text.size())
        m_code.reveal(all.select(hit.range));
}

void FindPanel::findNext()
{
    if (m_text->text().isEmpty())
        begin(Task::Find);
    step(false, selectedRange().end);
}

void FindPanel::findPrevious()
{
    if (m_text->text().isEmpty())
        begin(Task::Find);
    step(true, selectedRange().begin);
}

void FindPanel::step(bool goesBack, std::size_t from)
{
    m_document.finishTyping();
    const movie::Movie& movie = m_document.settledMovie();
    const auto caret = std::pair(movie.slotOf(m_script).value_or(Slot()), from);
    std::vector<Hit> all;
    std::size_t before = 0;
    for (const ScriptHits& each : hits()) {
        for (const lingo::TextRange& range : each.ranges) {
            all.push_back({each.script, range});
            before += std::pair(movie.member(each.script)->slot, range.begin) < caret ? 1 : 0;
        }
    }
    if (all.empty()) {
        show();
        return;
    }
    const std::size_t index = (before + (goesBack ? all.size() - 1 : 0)) % all.size();
    select(all[index]);
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(all.size()));
    const QSignalBlocker quiet(m_results);
    m_results->setCurrentItem(index < m_listed.size() ? m_results->topLevelItem(static_cast<int>(index)) : nullptr);
}

void FindPanel::replace()
{
    m_document.finishTyping();
    const lingo::TextRange selected = selectedRange();
    const std::vector<ScriptHits> found = findInScripts(m_document.settledMovie(), query(), m_script);
    const std::string replacement = m_replacement->text().toStdString();
    const bool isMatch
        = !found.empty() && std::ranges::find(found.front().ranges, selected) != found.front().ranges.end();
    if (isMatch)
        m_document.apply(tr("Replace"),
                         replaceInScripts(m_document.settledMovie(), {{m_script, {selected}}}, replacement));
    step(false, selected.begin + (isMatch ? replacement.size() : 0));
}

void FindPanel::replaceAll()
{
    m_document.finishTyping();
    const std::vector<ScriptHits> found = hits();
    if (!found.empty()
        && m_document.apply(tr("Replace All"),
                            replaceInScripts(m_document.settledMovie(), found, m_replacement->text().toStdString())))
        m_count->setText(tr("Replaced %1").arg(countOfHits(found)));
}

void FindPanel::keyPressEvent(QKeyEvent* event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isReturn && m_replacement->hasFocus())
        replace();
    else if (isReturn && m_text->hasFocus())
        event->modifiers().testFlag(Qt::ShiftModifier) ? findPrevious() : findNext();
    else
        QWidget::keyPressEvent(event);
}

bool FindPanel::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !isVisible())
        return false;
    if (watched != &m_code)
        return event->type() == QEvent::ShortcutOverride && isUndoOrRedo(*key);
    if (event->type() != QEvent::KeyPress || key->key() != Qt::Key_Escape)
        return false;
    dismiss();
    return true;
}

void FindPanel::showEvent(QShowEvent*)
{
    refresh();
}

void FindPanel::hideEvent(QHideEvent*)
{
    m_code.setQuery({});
}

} // namespace footlight::views

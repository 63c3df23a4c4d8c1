#include "app/editor/commands/CommandPalette.h"

#include "model/lingo/Suggestion.h"
#include "views/common/Icons.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

#include <algorithm>

namespace footlight::app {

namespace {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(QStringLiteral("&(.)"));
    return text.replace(mnemonic, QStringLiteral("\\1")).section(u'\t', 0, 0);
}

/// In lower case and without accents.
QStringList searchWords(const QString& text)
{
    static const QRegularExpression accents(QStringLiteral(R"(\p{Mn})"));
    static const QRegularExpression gaps(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    return text.normalized(QString::NormalizationForm_D).remove(accents).toCaseFolded().split(gaps, Qt::SkipEmptyParts);
}

/// Whether `typed` begins like `text` and has the rest of its letters in the same order, as "zmin" for "zoomin".
bool abbreviates(const QString& typed, const QString& text)
{
    qsizetype next = 0;
    for (const QChar letter : typed) {
        next = text.indexOf(letter, next) + 1;
        if (next == 0)
            return false;
    }
    return text.startsWith(typed.front());
}

/// How well one typed word fits a command; zero for not at all.
int wordFit(const QString& typed, const QStringList& name, const QStringList& path)
{
    const auto begins = [&](const QString& word) { return word.startsWith(typed); };
    if (std::ranges::any_of(name, begins))
        return 80 + (name.contains(typed) ? 10 : 0) + (begins(name.front()) ? 5 : 0);
    if (std::ranges::any_of(path, begins))
        return 60;
    if (name.join(QString()).contains(typed))
        return 40;
    lingo::Suggestion spelling(typed.toStdString());
    for (const QString& word : name)
        spelling.consider(word.toStdString());
    if (typed.size() > 3 && !spelling.sentence().empty())
        return 30;
    return abbreviates(typed, name.join(QString())) ? 20 : 0;
}

int commandFit(const QStringList& typed, const QStringList& name, const QStringList& path)
{
    int total = typed == name ? 100 : 1;
    for (const QString& word : typed) {
        const int fit = wordFit(word, name, path);
        if (fit == 0)
            return 0;
        total += fit;
    }
    return total;
}

} // namespace

CommandPalette::CommandPalette(QMenuBar& menuBar)
    : SearchPopup("command", tr("Type a command"), menuBar.window())
{
    setObjectName("commandPalette");
    setAccessibleName(tr("Command Palette"));
    gather(menuBar.actions(), {}, true);
    list().setAccessibleName(tr("Commands"));
    list().setColumnCount(3);
    list().header()->setStretchLastSection(false);
    list().header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list().setColumnWidth(1, fontMetrics().averageCharWidth() * 28);
    list().setColumnWidth(2, fontMetrics().averageCharWidth() * 20);
    const QWidget* window = parentWidget();
    const QSize size
        = QSize(fontMetrics().averageCharWidth() * 92, fontMetrics().height() * 25).boundedTo(window->size() * 0.85);
    popUp({window->mapToGlobal(QPoint((window->width() - size.width()) / 2, menuBar.height() + 8)), size});
}

void CommandPalette::gather(const QList<QAction*>& actions, const QString& path, bool isMenuEnabled)
{
    for (QAction* action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (!action->isVisible() || action->isSeparator() || name.isEmpty())
            continue;
        if (QMenu* menu = action->menu()) {
            // Some menus get their items only when they are about to be shown.
            emit menu->aboutToShow();
            gather(menu->actions(), path.isEmpty() ? name : tr("%1 › %2").arg(path, name),
                   isMenuEnabled && action->isEnabled());
        } else {
            m_commands.push_back({action, name, path, isMenuEnabled && action->isEnabled()});
        }
    }
}

void CommandPalette::showMatches()
{
    const QStringList typed = searchWords(query());
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < std::ssize(m_commands); ++index) {
        const Command& command = m_commands[index];
        if (const int fit = commandFit(typed, searchWords(command.name), searchWords(command.path));
            fit > 0 && command.action)
            ranked.emplace_back(-2 * fit - command.isEnabled, index);
    }
    std::ranges::sort(ranked);

    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    list().clear();
    for (const auto& [rank, index] : ranked) {
        const Command& command = m_commands[index];
        const QAction& action = *command.action;
        auto* item = new QTreeWidgetItem(
            &list(), {command.name, command.path, action.shortcut().toString(QKeySequence::NativeText)});
        const QIcon icon = action.isChecked() ? views::icon("check") : action.icon();
        if (icon.isNull())
            item->setIcon(0, blank);
        else
            item->setIcon(0, command.isEnabled ? icon : QIcon(icon.pixmap(32, QIcon::Disabled)));
        item->setData(0, Qt::UserRole, index);
        item->setSizeHint(0, {0, fontMetrics().height() + 8});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        for (const int part : {0, 1, 2}) {
            if (!command.isEnabled)
                item->setForeground(part, palette().brush(QPalette::Disabled, QPalette::Text));
            else if (part > 0)
                item->setForeground(part, palette().placeholderText());
        }
    }
    list().setCurrentItem(list().topLevelItem(0));
    showNote(ranked.empty() ? tr("No command is named like that.") : QString());
}

void CommandPalette::runCurrent()
{
    if (!list().currentItem())
        return;
    const Command command = m_commands[list().currentItem()->data(0, Qt::UserRole).toInt()];
    if (!command.isEnabled) {
        showNote(tr("“%1” does not apply just now.").arg(command.name));
        return;
    }
    // First, so that the command finds the keyboard where it was.
    close();
    if (command.action)
        QMetaObject::invokeMethod(command.action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace footlight::app

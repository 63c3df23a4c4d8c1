#include "app/editor/commands/CastCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/ImportDialog.h"
#include "app/editor/workspace/Workspace.h"
#include "model/media/Import.h"
#include "model/movie/cast/CastEdits.h"
#include "views/cast/CastTiles.h"
#include "views/cast/CastView.h"
#include "views/cast/LinkedFiles.h"
#include "views/cast/UseList.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/score/ScoreView.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

#include <algorithm>
#include <set>

namespace footlight::app {

namespace {

/// A child of the Cast window, and so gone before the document is.
class CastCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::CastCommands)

public:
    CastCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window);

private:
    using LinkState = views::LinkedFiles::State;

    void addImportCommands();
    void addFindCommands();
    void addOrderCommands();
    void addLinkCommands();
    void enableWhile(QAction* action, std::function<bool()> applies);
    void updateActions();
    views::CastView& revealed();
    /// The selected members, or else those of the selected spans.
    std::vector<MemberId> subjects() const;
    int castCount() const { return static_cast<int>(m_document.movie().settings().casts.size()); }

    void chooseAndImport(views::ImportAs how);
    void chooseAndRelink(MemberId id);
    void askToAllowLinks();
    /// Cast 0 is a new one.
    void askForCastName(int cast);

    ActionRegistry& m_actions;
    views::Document& m_document;
    Workspace& m_workspace;
    QMainWindow& m_window;
    views::CastView& m_cast;
    views::UseList* m_uses;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

CastCommands::CastCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace,
                           QMainWindow& window)
    : QObject(workspace.panels().cast)
    , m_actions(actions)
    , m_document(document)
    , m_workspace(workspace)
    , m_window(window)
    , m_cast(*workspace.panels().cast)
    , m_uses(new views::UseList(m_document, &m_cast))
{
    addImportCommands();
    addFindCommands();
    addOrderCommands();
    addLinkCommands();
    connect(&m_document, &views::Document::selectionChanged, this, &CastCommands::updateActions);
    connect(&m_document, &views::Document::changed, this, [this](const movie::Diff& diff) {
        if (diff.settings || !diff.members.empty())
            updateActions();
    });
    connect(&m_cast, &views::CastView::shownChanged, this, &CastCommands::updateActions);
    connect(&m_cast.links(), &views::LinkedFiles::statesChanged, this, &CastCommands::updateActions);
    updateActions();
}

void CastCommands::addImportCommands()
{
    QAction* import = m_actions.add(this, "import", tr("&Import…"), {Qt::CTRL | Qt::Key_R},
                                    [this] { chooseAndImport(views::ImportAs::Copies); });
    m_actions.add(this, "import-link", tr("Import as &Link…"), {}, [this] { chooseAndImport(views::ImportAs::Links); });
    connect(&m_cast, &views::CastView::importRequested, import, &QAction::trigger);
}

void CastCommands::addFindCommands()
{
    QAction* list = m_actions.add(this, "cast-list", tr("Show as &List"), {},
                                  [this] { revealed().setShowsList(!m_cast.showsList()); });
    list->setCheckable(true);
    list->setChecked(m_cast.showsList());
    list->setIconVisibleInMenu(false);
    connect(&m_cast, &views::CastView::shownChanged, list, [this, list] { list->setChecked(m_cast.showsList()); });
    m_actions.adopt("cast-kinds", m_cast.kindMenu())->setIcon(views::icon("filter"));
    connect(m_cast.kindMenu(), &QMenu::triggered, this, [this] { revealed(); });
    m_actions.add(this, "find-unused", tr("Find &Unused"), {}, [this] {
        revealed().findUnused();
        m_cast.setFocus();
    });
    QAction* find = m_actions.add(this, "find-in-score", tr("&Find in Score…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                                  [this] { m_uses->showUsesOf(subjects()); });
    find->setIcon(views::icon("search"));
    enableWhile(find, [this] { return !subjects().empty(); });
    m_cast.addAction(find);
    connect(m_uses, &views::UseList::spanReached, this, [this] { Workspace::reveal(m_workspace.panels().score); });
    connect(m_uses, &views::UseList::scriptRequested, this,
            [this](MemberId member, int line) { m_workspace.showScript(member, line); });
}

void CastCommands::addOrderCommands()
{
    QMenu* sorts = m_actions.adopt("sort-cast", new QMenu(tr("&Sort"), &m_window));
    const auto addSort = [&](const QString& name, const QString& text, views::CastSort by) {
        sorts->addAction(m_actions.add(this, name, text, {}, [this, by] { revealed().editor().sort(by); }));
    };
    addSort("sort-by-name", tr("Sort by &Name"), views::CastSort::Name);
    addSort("sort-by-type", tr("Sort by &Type"), views::CastSort::Type);
    addSort("sort-by-size", tr("Sort by &Size"), views::CastSort::Size);
    addSort("sort-by-use", tr("Sort by First &Use in Score"), views::CastSort::Use);
    enableWhile(sorts->menuAction(), [this] { return !m_document.movie().members(m_cast.shownCast()).empty(); });

    QMenu* targets = m_actions.adopt("move-to-cast", new QMenu(tr("&Move to Cast"), &m_window));
    targets->setObjectName("moveToCastMenu");
    connect(targets, &QMenu::aboutToShow, this, [this, targets] {
        targets->clear();
        for (int cast = 1; cast <= castCount(); ++cast) {
            const QString name = QString::fromStdString(m_document.movie().settings().casts[cast - 1].name);
            QAction* action = targets->addAction(views::plainMenuText(name), this,
                                                 [this, cast] { revealed().editor().moveToCast(subjects(), cast); });
            action->setObjectName(QString("move-to-cast-%1").arg(cast));
            action->setEnabled(cast != m_cast.shownCast());
        }
    });
    enableWhile(targets->menuAction(), [this] { return castCount() > 1 && !m_document.selection().members.empty(); });
    m_cast.addActions({sorts->menuAction(), targets->menuAction()});

    m_actions.add(this, "new-cast", tr("&New Cast…"), {}, [this] { askForCastName(0); })->setIcon(views::icon("cast"));
    QAction* rename
        = m_actions.add(this, "rename-cast", tr("&Rename Cast…"), {}, [this] { askForCastName(m_cast.shownCast()); });
    connect(&m_cast, &views::CastView::renameCastRequested, rename, &QAction::trigger);
    const auto hasSeveral = [this] { return castCount() > 1; };
    enableWhile(m_actions.add(this, "next-cast", tr("Show Ne&xt Cast"), {},
                              [this] { revealed().showCast(m_cast.shownCast() % castCount() + 1); }),
                hasSeveral);
    enableWhile(
        m_actions.add(this, "delete-cast", tr("&Delete Cast"), {}, [this] { revealed().editor().deleteCast(); }),
        hasSeveral);
}

void CastCommands::addLinkCommands()
{
    const auto isLinked = [this](MemberId id) { return m_cast.links().state(id) != LinkState::Unlinked; };
    // The selected linked member, or else the first whose file is missing.
    const auto toRelink = [this, isLinked] {
        const std::vector<MemberId> chosen = subjects();
        if (const auto found = std::ranges::find_if(chosen, isLinked); found != chosen.end())
            return *found;
        const std::vector<MemberId> missing = m_cast.links().membersIn(LinkState::Missing);
        return missing.empty() ? MemberId() : missing.front();
    };
    QAction* relink
        = m_actions.add(this, "relink", tr("Relin&k…"), {}, [this, toRelink] { chooseAndRelink(toRelink()); });
    QAction* unlink = m_actions.add(this, "unlink", tr("Unl&ink"), {}, [this] { m_cast.links().unlink(subjects()); });
    QAction* allow = m_actions.add(this, "allow-links", tr("&Allow Links…"), {}, [this] { askToAllowLinks(); });
    relink->setIcon(views::icon("import-link"));
    enableWhile(relink, [toRelink] { return static_cast<bool>(toRelink()); });
    enableWhile(unlink, [this, isLinked] { return std::ranges::any_of(subjects(), isLinked); });
    enableWhile(allow, [this] { return !m_cast.links().membersIn(LinkState::NotFollowed).empty(); });
    m_cast.addActions({relink, unlink, allow});
    connect(&m_cast, &views::CastView::relinkRequested, this, &CastCommands::chooseAndRelink);
    connect(&m_cast, &views::CastView::allowLinksRequested, allow, &QAction::trigger);
}

void CastCommands::enableWhile(QAction* action, std::function<bool()> applies)
{
    m_conditions.emplace_back(action, std::move(applies));
}

void CastCommands::updateActions()
{
    for (const auto& [action, applies] : m_conditions)
        action->setEnabled(applies());
}

views::CastView& CastCommands::revealed()
{
    Workspace::reveal(&m_cast);
    return m_cast;
}

std::vector<MemberId> CastCommands::subjects() const
{
    const views::Selection& selection = m_document.selection();
    if (!selection.members.empty())
        return selection.members;
    std::set<MemberId> members;
    for (const SpanId id : selection.spans) {
        const movie::Span& span = *m_document.movie().span(id);
        const bool isScript = span.channel == scriptChannel && !span.behaviors.empty();
        members.insert(isScript ? span.behaviors.front().script : span.memberAt(m_document.frame()));
    }
    members.erase(MemberId());
    return {members.begin(), members.end()};
}

void CastCommands::chooseAndImport(views::ImportAs how)
{
    const auto patterns = [](MemberType type) { return media::importPatterns(type).join(u' '); };
    const bool links = how == views::ImportAs::Links;
    const QString filters
        = links ? tr("Pictures and sounds (%1 %2);;Pictures (%1);;Sounds (%2);;All files (*)")
                      .arg(patterns(MemberType::Bitmap), patterns(MemberType::Sound))
                : tr("All that Footlight imports (%1 %2 %3 %4 %5 *.srt *.vtt *.json *.tmx *.tmj);;Pictures "
                     "(%1);;Videos (%5);;Sounds (%2);;"
                     "Captions (*.srt *.vtt);;Fonts (%3);;Scripts (%4);;Maps from Tiled (*.tmx *.tmj *.json);;All "
                     "files (*)")
                      .arg(patterns(MemberType::Bitmap), patterns(MemberType::Sound), patterns(MemberType::Font),
                           patterns(MemberType::Script), patterns(MemberType::Video));
    QSettings settings;
    ImportDialog dialog(links ? tr("Import as Link") : tr("Import"),
                        settings.value("importFolder", QDir::homePath()).toString(), filters, &m_window);
    const QStringList files = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
    if (files.isEmpty())
        return;
    settings.setValue("importFolder", QFileInfo(files.front()).path());
    revealed().editor().import({.files = files}, how);
}

void CastCommands::chooseAndRelink(MemberId id)
{
    const movie::Member& member = *m_document.movie().member(id);
    const QString name = QFileInfo(QString::fromStdString(member.link)).fileName();
    const QString filters
        = (member.as<movie::Sound>() ? tr("Sounds (%1);;All files (*)") : tr("Pictures (%1);;All files (*)"))
              .arg(media::importPatterns(member.type()).join(u' '));
    // Not the link's own folder, which a stranger may have chosen.
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Relink %1").arg(name),
                                                      QSettings().value("importFolder").toString(), filters, nullptr,
                                                      QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty())
        m_cast.links().relink(id, path);
}

void CastCommands::askToAllowLinks()
{
    // Only as many as can be read in the question are allowed by its answer.
    constexpr std::size_t mostAtOnce = 25;
    std::vector<MemberId> members = m_cast.links().membersIn(LinkState::NotFollowed);
    const std::size_t total = members.size();
    members.resize(std::min(total, mostAtOnce));
    QStringList paths;
    for (const MemberId id : members)
        paths.append(QString::fromStdString(m_document.movie().member(id)->link).simplified());
    if (total > members.size())
        paths.append(u'\n' + tr("You will be asked about the other %1 next.").arg(total - members.size()));
    QMessageBox* box = makeMessage(
        &m_window, QMessageBox::Question,
        tr("Let this movie read these files? They will replace its own copies, and go to anyone you send it to."),
        paths.join(u'\n'));
    box->setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("Allow"));
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box, &QDialog::finished, this, [this, members, total](int answer) {
        if (answer != QMessageBox::Yes)
            return;
        m_cast.links().allow(members);
        if (total > members.size())
            askToAllowLinks();
    });
    box->open();
}

void CastCommands::askForCastName(int cast)
{
    m_document.finishTyping();
    const auto edit = [this, cast](const QString& name) {
        const movie::Movie& movie = m_document.settledMovie();
        const std::string trimmed = name.trimmed().toStdString();
        return cast == 0 ? movie::addCast(movie, trimmed) : movie::renameCast(movie, cast, trimmed);
    };
    const QString title = cast == 0 ? tr("New Cast") : tr("Rename Cast");
    auto* dialog = new QInputDialog(&m_window);
    dialog->setObjectName("castName");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name:"));
    dialog->setTextValue(cast == 0 ? tr("Cast %1").arg(castCount() + 1)
                                   : QString::fromStdString(m_document.movie().settings().casts[cast - 1].name));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, cast, edit, title](const QString& name) {
        if (m_document.apply(title, edit(name)) && cast == 0)
            revealed().showCast(castCount());
    });
    dialog->open();
}

} // namespace

void addCastCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window)
{
    new CastCommands(actions, document, workspace, window);
}

} // namespace footlight::app

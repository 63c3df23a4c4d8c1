#include "app/editor/commands/LibraryCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "model/media/Import.h"
#include "model/movie/score/BehaviorEdits.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/library/LibraryView.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMainWindow>
#include <QPushButton>
#include <QUrl>

namespace footlight::app {

namespace {

class LibraryCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::LibraryCommands)

public:
    LibraryCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window)
        : QObject(workspace.panels().library)
        , m_document(document)
        , m_window(window)
        , m_view(*workspace.panels().library)
    {
        QAction* add = actions.add(this, "keep-in-library", tr("Add to My Library"), {},
                                   [this] { keep({.members = chosenMembers()}); });
        add->setIcon(views::icon("category-personal"));
        QAction* renaming = actions.add(this, "rename-library-item", tr("&Rename Library Item"), {}, [this] {
            Workspace::reveal(&m_view);
            m_view.beginRenaming();
        });
        QAction* removing
            = actions.add(this, "remove-library-item", tr("Re&move from My Library…"), {}, [this] { remove(); });
        QAction* showing
            = actions.add(this, "reveal-library", tr("Show My Library’s &Folder"), {}, [this] { reveal(); });
        actions.add(this, "update-from-library", tr("Update Behaviors from Library…"), {},
                    [this] { updateBehaviors(); });
        showing->setIcon(views::icon("open"));
        renaming->setIcon(views::icon("rename"));
        removing->setIcon(views::icon("delete"));
        m_view.addActions({renaming, removing, showing});
        m_view.setContextMenuPolicy(Qt::ActionsContextMenu);

        const auto enable = [this, add, renaming, removing] {
            const std::vector<views::LibraryItem> items = m_view.selectedItems();
            const bool areOwn = !items.empty() && std::ranges::all_of(items, &views::LibraryItem::isPersonal);
            add->setEnabled(!chosenMembers().empty());
            renaming->setEnabled(areOwn && items.size() == 1);
            removing->setEnabled(areOwn);
        };
        connect(&m_view, &views::LibraryView::selectionChanged, this, enable);
        connect(&document, &views::Document::selectionChanged, this, enable);
        connect(&document, &views::Document::changed, this, enable);
        enable();
        // Later, so that no question is asked while the drag still has the pointer.
        connect(&m_view, &views::LibraryView::keepRequested, this, &LibraryCommands::keep, Qt::QueuedConnection);
        connect(&m_view, &views::LibraryView::renameRequested, this, &LibraryCommands::rename);
    }

private:
    /// The selected members, or else the clip or the behaviors of the selected spans.
    std::vector<MemberId> chosenMembers() const
    {
        std::vector<MemberId> members = m_document.selection().members;
        if (!members.empty())
            return members;
        for (const SpanId id : m_document.selection().spans) {
            const movie::Span* span = m_document.movie().span(id);
            if (const movie::Member* shown = m_document.movie().member(span->memberAt(span->start));
                shown && shown->as<movie::Clip>())
                return {shown->id};
            for (std::size_t index = 0; span && index < span->behaviors.size(); ++index) {
                if (std::ranges::count(members, span->behaviors[index].script) == 0)
                    members.push_back(span->behaviors[index].script);
            }
        }
        return members;
    }

    bool confirm(const QString& question, const QString& consequence, const QString& verb)
    {
        QMessageBox* box = makeMessage(&m_window, QMessageBox::Warning, question, consequence);
        box->setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
        box->button(QMessageBox::Yes)->setText(verb);
        box->setDefaultButton(QMessageBox::Cancel);
        return box->exec() == QMessageBox::Yes;
    }

    bool mayReplace(const std::optional<views::LibraryItem>& clash)
    {
        return !clash
               || confirm(tr("My Library already has “%1”. Replace it?").arg(clash->name),
                          tr("Movies that use it keep their own copies."), tr("&Replace"));
    }

    void report(const QString& heading, const QStringList& failures)
    {
        constexpr qsizetype mostLines = 25;
        if (!failures.isEmpty())
            makeMessage(&m_window, QMessageBox::Warning, heading, failures.mid(0, mostLines).join(u'\n'))->open();
    }

    static QString failure(const QString& name, const Error& error)
    {
        return tr("%1: %2").arg(name, QString::fromStdString(error.message));
    }

    void keep(const views::DragData& data)
    {
        m_document.finishTyping();
        const movie::Movie whole = m_document.wholeMovie();
        QStringList failures;
        const auto keepOne = [&](const QString& name, const Result<movie::Member>& member) {
            if (member && !mayReplace(views::PersonalLibrary::clashWith(*member)))
                return;
            if (const Result<QString> path = member ? m_view.personal().keep(*member, whole) : member.error()) {
                Workspace::reveal(&m_view);
                m_view.showItem(*path);
            } else {
                failures.append(failure(name, path.error()));
            }
        };
        for (const MemberId id : data.members) {
            if (const movie::Member* member = m_document.movie().member(id))
                keepOne(QString::fromStdString(member->displayName()), *member);
        }
        for (const QString& path : data.files)
            keepOne(QFileInfo(path).fileName(), media::importFile(path));
        report(tr("This could not be added to My Library."), failures);
    }

    void rename(const views::LibraryItem& item, const QString& name)
    {
        if (!mayReplace(views::PersonalLibrary::clashWith(item, name)))
            return;
        if (const Result<QString> path = m_view.personal().rename(item, name))
            m_view.showItem(*path);
        else
            report(tr("This could not be renamed."), {failure(item.name, path.error())});
    }

    void remove()
    {
        const std::vector<views::LibraryItem> items = m_view.selectedItems();
        if (!confirm(items.size() == 1 ? tr("Remove “%1” from My Library?").arg(items.front().name)
                                       : tr("Remove %1 items from My Library?").arg(items.size()),
                     tr("This cannot be undone. Movies keep their own copies."), tr("&Remove")))
            return;
        QStringList failures;
        for (const views::LibraryItem& item : items) {
            if (const Result<void> removed = m_view.personal().remove(item); !removed)
                failures.append(failure(item.name, removed.error()));
        }
        report(tr("This could not be removed."), failures);
    }

    void updateBehaviors()
    {
        m_document.settle();
        movie::Movie updated = m_document.movie();
        QStringList names;
        for (const views::LibraryItem& item : views::libraryItems()) {
            for (const movie::Member* member : m_document.movie().members()) {
                if (item.type != MemberType::Script || !member->isScript(movie::ScriptType::Behavior) || !member->script
                    || !movie::isNamedAfter(*member, item.name.toStdString()))
                    continue;
                const Result<movie::Member> latest = media::importFile(item.path);
                if (!latest || !latest->script || latest->script->contents() == member->script->contents())
                    continue;
                movie::Member changed = *member;
                changed.script->bytes = latest->script->bytes;
                if (updated.put(std::move(changed)))
                    names.append(QString::fromStdString(member->name));
            }
        }
        if (names.isEmpty()) {
            makeMessage(&m_window, QMessageBox::Information, tr("There is nothing to update."),
                        tr("This movie’s behaviors are the same as the Library’s."))
                ->open();
        } else if (confirm(tr("Replace these behaviors with the Library’s?"),
                           tr("%1\n\nTheir settings stay, but any changes that you made to their scripts go. You can "
                              "undo this.")
                               .arg(names.join(QStringLiteral(", "))),
                           tr("&Replace"))) {
            m_document.apply(tr("Update Behaviors from Library"), updated);
        }
    }

    void reveal()
    {
        const QString folder = views::personalFolder();
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            report(tr("The folder could not be shown. Its place is:"), {QDir::toNativeSeparators(folder)});
    }

    views::Document& m_document;
    QMainWindow& m_window;
    views::LibraryView& m_view;
};

} // namespace

void addLibraryCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window)
{
    new LibraryCommands(actions, document, workspace, window);
}

} // namespace footlight::app

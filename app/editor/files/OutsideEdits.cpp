#include "app/editor/files/OutsideEdits.h"

#include "app/editor/actions/Actions.h"
#include "model/movie/cast/CastEdits.h"
#include "views/document/Document.h"

#include <QApplication>
#include <QPushButton>

namespace footlight::app {

namespace {

/// A member that was deleted comes back, in the next free slot.
Result<movie::Movie> withOutsideText(const movie::Movie& movie, const movie::Member& stored, const std::string& text)
{
    const movie::Member* present = movie.member(stored.id);
    movie::Member member = present ? *present : stored;
    member.script = movie::File::of(stored.script->path, text);
    if (present || !movie.memberAt(stored.slot))
        return movie.withMember(std::move(member));
    const Result<movie::AddedMember> added = movie::addMember(movie, std::move(member), stored.slot);
    return added ? Result<movie::Movie>(added->movie) : added.error();
}

} // namespace

OutsideEdits::OutsideEdits(views::Document& document, QWidget* window, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_window(window)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(120);
    connect(&m_timer, &QTimer::timeout, this, &OutsideEdits::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &OutsideEdits::schedule);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &OutsideEdits::schedule);
    // Some disks, such as those on a network, tell of no changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &OutsideEdits::schedule);
    connect(&document, &views::Document::changed, this, &OutsideEdits::noteUndoneReloads);
}

void OutsideEdits::follow(const movie::Movie& stored, StoredFiles files)
{
    m_files = std::move(files);
    m_scripts.clear();
    m_lastSeen.clear();
    for (const auto& [id, path] : m_files.scriptPaths()) {
        const std::shared_ptr<const movie::Member> member = stored.shareMember(id);
        m_scripts[id] = {member, std::string(member->script->contents())};
    }
    watch();
    schedule();
}

bool OutsideEdits::settleBeforeSave()
{
    // A file may change again while a question is open.
    for (;;) {
        Texts disputed = reloadUnmodified(changedFiles());
        for (const auto& [id, script] : m_scripts) {
            if (script.isReloadUndone)
                disputed.try_emplace(id, script.known);
        }
        if (disputed.empty())
            return mayOverwriteOthers();
        if (!ask(disputed.begin()->first, disputed.begin()->second, true))
            return false;
    }
}

void OutsideEdits::schedule()
{
    if (!m_timer.isActive() && !m_scripts.empty())
        m_timer.start();
}

void OutsideEdits::check()
{
    // An edit would cancel the gesture, or change the movie under a dialog.
    if (m_isPaused || m_document.isInGesture() || QApplication::activeModalWidget()) {
        schedule();
        return;
    }
    watch();
    const Texts changed = changedFiles();
    // A file that is still being written reads differently the next time.
    if (std::exchange(m_lastSeen, changed) != changed) {
        schedule();
        return;
    }
    for (const auto& [id, text] : reloadUnmodified(changed)) {
        if (m_scripts.at(id).postponed != text && !ask(id, text, false))
            m_scripts.at(id).postponed = text;
    }
}

/// A file that is saved by renaming another over it is a new file, which must be watched anew.
void OutsideEdits::watch()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (const QStringList paths = m_files.pathsToWatch(); !paths.isEmpty())
        m_watcher.addPaths(paths);
}

void OutsideEdits::noteUndoneReloads(const movie::Diff& diff)
{
    for (const MemberId id : diff.members) {
        const auto found = m_scripts.find(id);
        if (found == m_scripts.end() || found->second.replaced.empty())
            continue;
        Script& script = found->second;
        const std::optional<std::string_view> text = textInDocument(id);
        if (text == script.known)
            script.isReloadUndone = false;
        else if (std::ranges::count(script.replaced, text.value_or("")) > 0)
            script.isReloadUndone = true;
    }
}

OutsideEdits::Texts OutsideEdits::changedFiles() const
{
    Texts changed;
    for (const auto& [id, text] : m_files.readScripts()) {
        if (text && *text != m_scripts.at(id).known)
            changed[id] = *text;
    }
    return changed;
}

std::optional<std::string_view> OutsideEdits::textInDocument(MemberId id) const
{
    const movie::Member* member = m_document.movie().member(id);
    if (!member)
        return std::nullopt;
    return member->script ? member->script->contents() : std::string_view();
}

OutsideEdits::Texts OutsideEdits::reloadUnmodified(const Texts& changed)
{
    if (changed.empty())
        return {};
    m_document.finishTyping();
    Texts unmodified;
    Texts disputed;
    for (const auto& [id, text] : changed) {
        const std::optional<std::string_view> ours = textInDocument(id);
        (ours == m_scripts.at(id).known || ours == text ? unmodified : disputed)[id] = text;
    }
    reload(unmodified);
    return disputed;
}

void OutsideEdits::reload(const Texts& texts)
{
    Result<movie::Movie> edited = m_document.settledMovie();
    QStringList names;
    for (const auto& [id, text] : texts) {
        Script& script = m_scripts.at(id);
        script.known = text;
        script.isReloadUndone = false;
        if (!edited || textInDocument(id) == text)
            continue;
        script.replaced.emplace_back(textInDocument(id).value_or(""));
        edited = withOutsideText(*edited, *script.member, text);
        names.append(QString::fromStdString(script.member->displayName()));
    }
    if (names.isEmpty())
        return;
    const QString what = names.size() == 1 ? tr("“%1”").arg(names.front()) : tr("%1 scripts").arg(names.size());
    const bool wasSaved = m_document.history().isClean();
    if (!m_document.apply(names.size() == 1 ? tr("Reload Script") : tr("Reload Scripts"), edited)) {
        for (const auto& [id, text] : texts)
            m_scripts.at(id).isReloadUndone = true;
        return;
    }
    // The folder has changed, so no earlier undo step counts as saved.
    if (wasSaved)
        m_document.history().setClean();
    else
        m_document.history().resetClean();
    emit reloaded(tr("Reloaded %1, which another program changed.").arg(what));
}

bool OutsideEdits::ask(MemberId id, const std::string& text, bool isSaving)
{
    const QString name = QString::fromStdString(m_scripts.at(id).member->displayName());
    const QString heading = textInDocument(id) ? tr("“%1” was changed both here and by another program.")
                                               : tr("“%1” was deleted here, but changed by another program.");
    QMessageBox* box
        = makeMessage(m_window, QMessageBox::Warning, heading.arg(name),
                      tr("Reload takes the text of %1, and can be undone. Keep Mine lets Save overwrite that file.")
                          .arg(m_files.scriptPaths().at(id)));
    box->setStandardButtons(QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("&Reload"));
    box->button(QMessageBox::No)->setText(tr("&Keep Mine"));
    if (!isSaving)
        box->button(QMessageBox::Cancel)->setText(tr("Decide &Later"));
    // The question may come in the middle of typing, so Return decides nothing.
    box->setDefaultButton(QMessageBox::Cancel);
    const int answer = box->exec();
    if (answer == QMessageBox::Yes) {
        reload({{id, text}});
    } else if (answer == QMessageBox::No) {
        m_scripts.at(id) = {m_scripts.at(id).member, text};
        m_document.history().resetClean();
    }
    return answer == QMessageBox::Yes || answer == QMessageBox::No;
}

bool OutsideEdits::mayOverwriteOthers()
{
    constexpr qsizetype mostNames = 8;
    QStringList names = m_files.otherChanges();
    for (const auto& [id, text] : m_files.readScripts()) {
        if (!text)
            names.append(tr("%1 (%2)").arg(m_files.scriptPaths().at(id), QString::fromStdString(text.error().message)));
    }
    if (names.isEmpty())
        return true;
    if (names.size() > mostNames)
        names = names.first(mostNames) << tr("and %1 more").arg(names.size() - mostNames);
    QMessageBox* box = makeMessage(
        m_window, QMessageBox::Warning, tr("Another program has changed this movie since it was opened or saved:"),
        names.join(u'\n') + "\n\n"
            + tr("Saving overwrites those changes. To keep both versions, cancel and use Save As."));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("&Overwrite"));
    box->setDefaultButton(QMessageBox::Cancel);
    return box->exec() == QMessageBox::Save;
}

} // namespace footlight::app

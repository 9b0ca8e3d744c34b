#include "client/console/commands/group.h"

#include <fmt/ranges.h>

#include "client/console/api/local_server.h"
#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/name_review.h"
#include "client/console/commands/output_file.h"
#include "client/console/commands/player.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/questions.h"
#include "common/platform/qr_code.h"
#include "common/platform/terminal.h"
#include "parlour/v1/group_service.pb.h"

namespace parlour::client {
namespace {

struct GroupArguments {
  std::string name;
  std::optional<std::string> create;  // This and the next are files of names.
  std::optional<std::string> add;
  v1::NameChoices choices;
  std::optional<std::string> drop;
  std::optional<std::string> new_code;
  std::optional<std::string> rename;
  std::optional<std::string> marks;
  bool slips = false;
  bool remove = false;
  bool yes = false;
};

// At a terminal, the organiser first sees what the list would give.
ApiResult<v1::PreviewNamesRequest> AgreedList(const ApiClient& api, const GroupArguments& arguments,
                                              const std::string& group, Keyboard& keyboard) {
  const auto names = ReadNamesFile(arguments.create.value_or(arguments.add.value_or("")));
  PARLOUR_TRY(names);
  v1::PreviewNamesRequest list;
  list.set_names(*names);
  list.set_group(group);
  *list.mutable_choices() = arguments.choices;
  if (arguments.yes || !keyboard.is_terminal()) return list;
  const auto choices = ReviewNames(api, list, keyboard);
  PARLOUR_TRY(choices);
  *list.mutable_choices() = *choices;
  return list;
}

Failure WithFlagAdvice(Failure failure) {
  if (failure.Is(reason::kAmbiguous))
    failure.message +=
        " Use --columns, --first-row, --skip-rows or --row-name, or run this at a terminal.";
  return failure;
}

// The group, and whom a list has added to it.
using ChangedGroup = v1::UpdateGroupResponse;

template <typename Response>
ApiResult<ChangedGroup> GroupFrom(const ApiResult<Response>& response) {
  if (!response) return WithFlagAdvice(response.error());
  ChangedGroup changed;
  *changed.mutable_group() = response->group();
  return changed;
}

ApiResult<ChangedGroup> CreateGroupFromFile(const ApiClient& api, const GroupArguments& arguments,
                                            Keyboard& keyboard) {
  if (FindGroupId(api, arguments.name))
    return Failure{.message =
                       "You already have a group of that name. To add names to it, use --add."};
  const auto list = AgreedList(api, arguments, "", keyboard);
  PARLOUR_TRY(list);
  v1::CreateGroupRequest request;
  request.set_name(CleanLine(arguments.name));
  request.set_names(list->names());
  *request.mutable_choices() = list->choices();
  return GroupFrom(api.Call<v1::CreateGroupResponse>(request));
}

// Makes the change that the arguments ask for, if any.
ApiResult<ChangedGroup> ChangeGroup(const ApiClient& api, const GroupArguments& arguments,
                                    Keyboard& keyboard) {
  if (arguments.create) return CreateGroupFromFile(api, arguments, keyboard);
  const auto id = FindGroupId(api, arguments.name);
  PARLOUR_TRY(id);
  v1::UpdateGroupRequest change;
  change.set_group(*id);
  if (arguments.add) {
    const auto list = AgreedList(api, arguments, *id, keyboard);
    PARLOUR_TRY(list);
    change.set_add(list->names());
    *change.mutable_choices() = list->choices();
  }
  if (arguments.drop) change.set_drop(CleanLine(*arguments.drop));
  if (arguments.new_code) change.set_new_code(CleanLine(*arguments.new_code));
  if (arguments.rename) change.set_name(CleanLine(*arguments.rename));
  if (change.change_case() != v1::UpdateGroupRequest::CHANGE_NOT_SET) {
    auto changed = api.Call<v1::UpdateGroupResponse>(change);
    return changed ? changed : WithFlagAdvice(changed.error());
  }
  v1::GetGroupRequest request;
  request.set_group(*id);
  return GroupFrom(api.Call<v1::GetGroupResponse>(request));
}

// A plain table may be on a projector, so codes are shown only when they have just been issued.
void PrintLeague(const v1::Group& group, const GroupArguments& arguments) {
  const bool show_all_codes = arguments.create || arguments.add;
  std::vector<Lines> rows = {
      {"Rank", "Name", "Points", "Rounds", show_all_codes || arguments.new_code ? "Passcode" : ""}};
  for (const v1::GroupMember& member : group.members()) {
    const bool reissued =
        arguments.new_code && (Folded(*arguments.new_code) == Folded(member.player().name()) ||
                               Folded(*arguments.new_code) == Folded(member.whole_name()) ||
                               arguments.new_code == member.player().id());
    rows.push_back({std::to_string(member.rank()),
                    member.whole_name().empty() ? member.player().name() : member.whole_name(),
                    std::to_string(member.points()), std::to_string(member.rounds()),
                    show_all_codes || reissued ? member.code() : ""});
  }
  PrintLine(fmt::format("{}, run by {}:", group.name(), group.organiser().name()));
  PrintLines(Tabulated(rows));
  if (arguments.drop) {
    PrintLine(CleanLine(*arguments.drop) +
              " is dropped, with their passcode and marks. For 30 days, /groups can restore them.");
  }
  if (group.forget_requests() > 0) {
    PrintLine(fmt::format("{} asked to be forgotten. Answer at /groups.",
                          Counted(group.forget_requests(), "member")));
  }
}

void PrintAdded(const ChangedGroup& changed) {
  PrintLine(changed.added().empty() ? "Added nobody."
                                    : fmt::format("Added: {}", fmt::join(changed.added(), ", ")));
  if (!changed.skipped().empty())
    PrintLine(fmt::format("Skipped, as members already: {}", fmt::join(changed.skipped(), ", ")));
}

Exit PrintSlips(const v1::Group& group, const ApiClient& api) {
  if (group.role() != v1::GROUP_ROLE_ORGANISER)
    return PrintError("Only the group's organisers have its passcodes.");
  const Address address = AddressesForOthers(api.server().address).front();
  const std::string page = platform::WebUrl(address, api.server().tls.has_value()) + "/login";
  for (const v1::GroupMember& member : group.members()) {
    PrintText(fmt::format("{:-<40}\n{}: {}\nOpen {} and type {}\n", "", group.name(),
                          member.whole_name(), page, member.code()));
    const std::string link = page + "#" + member.code();
    if (platform::IsTerminal(platform::Stream::kOutput)) {
      platform::PrintQrCode(link);
    } else {
      PrintLines(platform::QrCodeRows(link, /*for_paper=*/true));
    }
  }
  return Exit::kDone;
}

Exit ListOwnGroups(const ApiClient& api, bool json) {
  const auto listed = api.Call<v1::ListGroupsResponse>(v1::ListGroupsRequest());
  if (!listed) return PrintError(listed.error().message);
  for (const v1::Group& group : listed->groups()) {
    json ? PrintJson(ApiJson(group))
         : PrintLine(fmt::format("{}, run by {}", group.name(), group.organiser().name()));
  }
  if (listed->groups().empty() && !json)
    PrintLine("You have no group. Make one with: parlour group NAME --create FILE");
  return Exit::kDone;
}

// A script is not asked.
ApiResult<> ConfirmLoss(const GroupArguments& arguments, Keyboard& keyboard) {
  if (arguments.yes || !keyboard.is_terminal() || (!arguments.drop && !arguments.remove))
    return Ok{};
  PrintLine(
      "To save the marks first, answer no and use --marks. For 30 days, /groups can undo this.");
  return Confirm(keyboard,
                 arguments.drop
                     ? "Drop " + CleanLine(*arguments.drop) + ", with their passcode and marks?"
                     : "Delete the group, with its passcodes, table, marks and tournaments?");
}

Exit RunGroup(const GroupArguments& arguments, Options& options, Keyboard& keyboard) {
  const auto player = SignInForResults(options, keyboard);
  if (!player) return PrintError(player.error().message);
  const ApiClient& api = player->api;
  if (arguments.name.empty()) {
    if (!options.json) RemindOfKey(api);
    return ListOwnGroups(api, options.json);
  }
  if (const auto agreed = ConfirmLoss(arguments, keyboard); !agreed)
    return PrintError(agreed.error().message);
  const auto changed = ChangeGroup(api, arguments, keyboard);
  if (!changed) return PrintError(changed.error().message);
  const v1::Group& group = changed->group();
  if (!options.json && !arguments.marks) RemindOfKey(api);
  if (arguments.slips) return PrintSlips(group, api);
  if (arguments.marks) {
    v1::GetMarkSheetRequest request;
    request.set_group(group.id());
    return ExportText(*arguments.marks, api.MarkSheet(request), "The marks of " + group.name());
  }
  if (arguments.remove) {
    v1::DeleteGroupRequest request;
    request.set_group(group.id());
    if (const auto deleted = api.Call<v1::DeleteGroupResponse>(request); !deleted)
      return PrintError(deleted.error().message);
    if (!options.json)
      PrintLine(group.name() +
                " is deleted, with its table, marks and tournaments. For 30 days, /groups can "
                "restore it.");
  } else if (options.json) {
    Json object = ApiJson(group);
    if (arguments.add) {
      object["added"] = Lines(changed->added().begin(), changed->added().end());
      object["skipped"] = Lines(changed->skipped().begin(), changed->skipped().end());
    }
    PrintJson(object);
  } else {
    PrintLeague(group, arguments);
    if (arguments.add) PrintAdded(*changed);
  }
  return Exit::kDone;
}

}  // namespace

ApiResult<std::string> FindGroupId(const ApiClient& api, const std::string& name) {
  const auto listed = api.Call<v1::ListGroupsResponse>(v1::ListGroupsRequest());
  PARLOUR_TRY(listed);
  for (const v1::Group& group : listed->groups()) {
    if (group.id() == name || Folded(group.name()) == Folded(name)) return group.id();
  }
  return Failure{.message = fmt::format(
                     "{} has no group called {} on this server. See them with: parlour group",
                     api.player().name(), Excerpt(name))};
}

void AddGroupCommand(CommandTable& commands) {
  auto& arguments = commands.NewArguments<GroupArguments>();
  CLI::App& app = commands.Add(
      {.name = "group", .help = "Run a class or a club, or show its table", .prints_json = true},
      std::bind_front(RunGroup, std::cref(arguments)));
  CLI::Option* name =
      app.add_option("GROUP", arguments.name, "The group's name (list your groups)");
  const std::vector<CLI::Option*> actions = {
      AddText(app, "--create", arguments.create,
              "Make it from a list of names; - for standard input")
          ->type_name("FILE"),
      AddText(app, "--add", arguments.add, "Add the names in a list")->type_name("FILE"),
      AddText(app, "--drop", arguments.drop, "Drop a member, and their marks")->type_name("NAME"),
      AddText(app, "--new-code", arguments.new_code,
              "Give a member a new passcode, and sign them out")
          ->type_name("NAME"),
      AddText(app, "--rename", arguments.rename, "Rename the group")->type_name("NAME"),
      app.add_flag("--slips", arguments.slips, "Print each member's code and QR code"),
      AddOutput(app, "--marks", arguments.marks, "Export a row for each member and round"),
      app.add_flag("--delete", arguments.remove, "Delete the group, with its table and marks")};
  for (CLI::Option* action : actions) {
    action->needs(name);
    for (CLI::Option* other : actions) {
      if (other != action) action->excludes(other);
    }
  }
  AddNameChoiceFlags(app, arguments.choices);
  app.add_flag("--yes", arguments.yes, "Do not ask before adding, dropping or deleting");
  commands.AddLanFlag(app, "Use the server that this computer hosts with --lan");
}

}  // namespace parlour::client

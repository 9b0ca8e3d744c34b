// The server's players, with a search. Each leads to what can be done about them.
import { ChevronRight, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import type { AdminListProps } from "../api/admin_api";
import type { Account } from "../generated/parlour/v1/admin_service_pb";
import { Avatar } from "../players/avatar";
import { Button } from "../ui/button";
import { Toggle } from "../ui/fields";
import { PagedList } from "../ui/paged_list";
import { AccountDialog } from "./account_dialog";
import { AccountFacts } from "./account_facts";

const PAGE_SIZE = 50;

export function AccountRow({ account, onClick }: { account: Account; onClick: () => void }) {
  return (
    <li>
      <button type="button" class="link-row" onClick={onClick}>
        <Avatar player={account.player} />
        <span class="grow">
          <b>
            <bdi>{account.player?.name}</bdi>
          </b>{" "}
          {account.banned && <span class="chip bad">Banned</span>}
          <small>
            <AccountFacts account={account} />
          </small>
        </span>
        <ChevronRight />
      </button>
    </li>
  );
}

export function Accounts({ admin, version, onChanged }: AdminListProps) {
  const [typed, setTyped] = useState("");
  const [filter, setFilter] = useState({ search: "", online: false, organisers: false });
  const [chosen, setChosen] = useState<Account>();
  const apply = (change: Partial<typeof filter>) => setFilter({ ...filter, search: typed.trim(), ...change });

  async function load(pageToken: string) {
    const page = await admin.listAccounts({ ...filter, pageSize: PAGE_SIZE, pageToken });
    return { items: page.accounts, nextPageToken: page.nextPageToken };
  }

  return (
    <section class="stack">
      <h2>Players</h2>
      <form
        class="stack tight"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          apply({});
        }}
      >
        <div class="row nowrap">
          <input
            class="input"
            type="search"
            aria-label="Name or id"
            placeholder="Name or id"
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Button type="submit" variant="primary" size="icon" aria-label="Search">
            <Search />
          </Button>
        </div>
        <Toggle label="Only those online" value={filter.online} onValue={(online) => apply({ online })} />
        <Toggle
          label="Only organisers"
          value={filter.organisers}
          onValue={(organisers) => apply({ organisers })}
        />
      </form>
      <PagedList
        key={JSON.stringify(filter)}
        version={version}
        load={load}
        empty={Object.values(filter).some(Boolean) ? "No player matches." : "There are no players yet."}
      >
        {(accounts) => (
          <ul class="admin-list card link-list" aria-label="Players">
            {accounts.map((account) => (
              <AccountRow key={account.player?.id} account={account} onClick={() => setChosen(account)} />
            ))}
          </ul>
        )}
      </PagedList>
      {chosen && (
        <AccountDialog
          admin={admin}
          account={chosen}
          onChanged={onChanged}
          onClose={() => setChosen(undefined)}
        />
      )}
    </section>
  );
}

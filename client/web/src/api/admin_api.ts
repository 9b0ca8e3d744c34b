// Calls to AdminService. None is sent twice or timed out: a notice would be repeated, and erasing takes long.
import { createClient, type Client, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { AdminService } from "../generated/parlour/v1/admin_service_pb";
import { failureOf, type Failure } from "./failure";

export type Admin = Client<typeof AdminService>;

/** Calls reject with a Failure. `onRefused` hears of those that say the token is wrong. */
export function adminApi(token?: string, onRefused?: (failure: Failure) => void): Admin {
  const transport = createConnectTransport({ baseUrl: location.origin, useBinaryFormat: true });
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  const unary: Transport["unary"] = async (method, signal, timeoutMs, _headers, input) => {
    try {
      return await transport.unary(method, signal, timeoutMs, headers, input);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.reason === "NOT_ADMIN") onRefused?.(failure);
      throw failure;
    }
  };
  return createClient(AdminService, { ...transport, unary });
}

export interface AdminListProps {
  admin: Admin;
  /** The list is read again when this changes. */
  version: number;
  onChanged: () => void;
}
